"""Writes docs/catalogue.md from the declarations and the sweep's results."""

from environment import ROOT
from report import declarations, newest_tested

from compatshim._gates import describe

PAGE = ROOT / "docs" / "catalogue.md"


def render():
    patches = declarations()
    lines = [
        "# Catalogue",
        "",
        "Generated from the declarations and the [sweep](compatibility.md) by `make docs`. [Using the patches](patches.md) has the details and limits.",
        "",
    ]
    lines += ["| Patch | Default | Affected | Newest tested | Proven on |", "|---|---|---|---|---|"]
    for key, patch in patches.items():
        affected = "; with ".join(map(describe, patch.gates))
        proof = "simulated GPU" if patch.reproducer.simulated_gpus else "CPU"
        default = "on" if patch.default else "opt-in"
        link = f"[`{key}`](#{key.replace('.', '')})"
        lines.append(f"| {link} | {default} | {affected} | {newest_tested(key)} | {proof} |")
    for key, patch in patches.items():
        lines += [
            "",
            f"## {key}",
            "",
            patch.summary,
            "",
            f"- **Cause:** {patch.cause}",
            f"- **Change:** {patch.change}",
        ]
        if patch.upstream:
            lines.append("- **Upstream:** " + ", ".join(f"<{link}>" for link in patch.upstream))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(render())
