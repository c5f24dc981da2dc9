"""Adds to a package's __init__.py the statement that turns on its patches."""

from __future__ import annotations

import ast
import io
import re
import tokenize

from .wheels import ForkError

CALL = '__import__("compatshim._runtime.forks", fromlist=["activate"]).activate(__name__)'
ACTIVATION = f"{CALL}  # see COMPATSHIM-NOTICE"
_SAME_LINE = r"(?:[ \t\f]|\\\r?\n)*"


def with_activation(source: bytes, path: str) -> bytes:
    """It goes before the first statement that is neither the docstring nor a `__future__` import."""
    try:
        module = ast.parse(source)
    except (SyntaxError, ValueError) as error:
        raise ForkError(f"this Python can't read {path}: {error}") from error
    encoding, _ = tokenize.detect_encoding(io.BytesIO(source).readline)
    text = source.decode(encoding)
    lines = io.StringIO(text, newline="").readlines()
    has_docstring = ast.get_docstring(module) is not None
    preamble = module.body[:has_docstring] + [
        each for each in module.body if getattr(each, "module", None) == "__future__"
    ]
    code = module.body[len(preamble) :]
    if preamble and code:
        end = _end_of(preamble[-1], lines)
        if joint := re.compile(f"{_SAME_LINE};{_SAME_LINE}(?=[^\\s#\\\\])").match(text, end):
            return f"{text[: joint.end()]}{CALL}; {text[joint.end() :]}".encode(encoding)
    starts = [each.lineno - 1 for first in code[:1] for each in (first, *getattr(first, "decorator_list", ()))]
    head = "".join(lines[: min(starts)]) if starts else text
    line_break = "\n" if head[-1:] not in ("", "\n", "\r") else ""
    return f"{head}{line_break}{ACTIVATION}\n{text[len(head) :]}".encode(encoding)


def _end_of(statement: ast.stmt, lines: list[str]) -> int:
    """In characters. The parser counts columns in bytes of UTF-8."""
    *earlier, last = lines[: statement.end_lineno]
    return sum(map(len, earlier)) + len(last.encode()[: statement.end_col_offset].decode())
