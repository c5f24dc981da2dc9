"""Writes catalogue.md from the declarations. A test checks that the file is current."""

from pathlib import Path

from compatshim._catalogue import load_declaration
from compatshim._flags import builtin_root, find_patches
from compatshim._gates import describe

PAGE = Path(__file__).with_name("catalogue.md")


def render():
    patches = {
        key: load_declaration(folder) for key, folder in find_patches().items() if folder.startswith(builtin_root())
    }
    lines = [
        "# Catalogue",
        "",
        "Generated from the declarations by `make docs`. [Using the patches](patches.md) has the details and limits.",
        "",
    ]
    lines += ["| Patch | Default | Affected | Newest tested | Proven on |", "|---|---|---|---|---|"]
    for key, patch in patches.items():
        affected = "; with ".join(map(describe, patch.gates))
        proof = "simulated GPU" if patch.reproducer.simulated_gpus else "CPU"
        default = "on" if patch.default else "opt-in"
        link = f"[`{key}`](#{key.replace('.', '')})"
        lines.append(f"| {link} | {default} | {affected} | {patch.gates[0].library.tested} | {proof} |")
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
