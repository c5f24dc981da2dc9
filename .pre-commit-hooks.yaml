- id: compatshim-check
  name: compatshim check
  description: Finds the known wrong results and crashes of the pinned releases.
  entry: compatshim check
  language: python
  additional_dependencies: [".[check]"]
  files: (^|/)([\w.-]*requirements[\w.-]*\.txt|requirements/[\w.-]+\.txt|uv\.lock|poetry\.lock|pylock(\.[^./]+)?\.toml)$
