- id: compatshim-check
  name: compatshim check
  description: Fails if a known silent bug would go unpatched, or a version bound is violated.
  entry: compatshim check
  language: python
  additional_dependencies: [".[check]"]
  files: (^|/)([\w.-]*requirements[\w.-]*\.txt|requirements/[\w.-]+\.txt|(uv|poetry|pdm|pixi|Pipfile)\.lock|environment\.ya?ml|pylock(\.[^./]+)?\.toml)$
