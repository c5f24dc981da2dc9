"""Text for a terminal 80 columns wide."""

from __future__ import annotations

import os
import sys
import textwrap

GREEN, YELLOW, RED, BOLD = "32", "33", "31", "1"


class CommandError(Exception):
    """Shown to the user as one message, without a traceback."""

    def __init__(self, message: str, code: int = 2) -> None:
        super().__init__(message)
        self.code = code


def paint(text: str, colour: str | None) -> str:
    plain = not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return text if plain or colour is None else f"\x1b[{colour}m{text}\x1b[0m"


def paragraph(text: str, indent: int = 0, label: str = "") -> None:
    """Print wrapped text, with `label` in the margin of its first line."""
    print(
        textwrap.fill(
            text,
            80,
            initial_indent=label.ljust(indent),
            subsequent_indent=" " * indent,
            break_on_hyphens=False,
        )
    )
