"""`%load_ext compatshim`, and the cell magic `%%compatshim_audit`."""

from __future__ import annotations

import ast
import atexit
import os
import re
from html import escape
from typing import Any

from .._runtime.api import apply
from .._runtime.runtime import RUNTIME
from .report import Record, report_of
from .screen import as_screen
from .session import Session
from .wording import closing_lines, headline, sections

# These classes keep MathJax from reading a file's name as a formula.
_BOX = '<div class="tex2jax_ignore mathjax_ignore">{}</div>'
_CELL = '<{0} style="text-align: left"{1}>{2}</{0}>'


def load_ipython_extension(shell: Any) -> None:
    """The journals start now, because a pool's workers outlive the cell that starts them."""
    _session_of(shell)
    apply()

    def compatshim_audit(line: str, cell: str) -> Any:
        """Run the cell, and show which known bugs struck it."""
        from IPython.core.error import UsageError

        if line.partition("#")[0].strip():
            raise UsageError("%%compatshim_audit takes no arguments")
        source = "\n" * _lines_above(cell) + shell.transform_cell(cell)
        name, session = shell.compile.cache(source, shell.displayhook.prompt_count), _session_of(shell)
        tree, earlier = shell.transform_ast(shell.compile.ast_parse(source, name)), session.totals()
        try:
            return _run(shell, tree, name, is_silenced=bool(re.search(r";\s*(#[^'\"]*)?\Z", cell)))
        finally:
            _show(shell, report_of(session.totals(), earlier), name)

    shell.register_magic_function(compatshim_audit, "cell")


def _session_of(shell: Any) -> Session:
    """A kernel may run for so long that its temporary files are cleared away."""
    session: Session | None = vars(shell).get("_compatshim_audit")
    if session is None or session.was_removed:
        session = shell._compatshim_audit = Session()
        atexit.register(session.close)
        RUNTIME.apply_selection()  # says again which patches are on
    return session


def _lines_above(cell: str) -> int:
    """The magic's own line, and the blank ones that IPython drops."""
    return 1 + cell[: len(cell) - len(cell.lstrip())].count("\n")


def _run(shell: Any, tree: ast.Module, name: str, is_silenced: bool) -> Any:
    """Returns the value of the last expression, as a cell does."""
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) and not is_silenced else None
    exec(shell.compile(tree, name, "exec"), shell.user_global_ns, shell.user_ns)
    if not isinstance(last, ast.Expr):
        return None
    return eval(shell.compile(ast.Expression(last.value), name, "eval"), shell.user_global_ns, shell.user_ns)


def _show(shell: Any, report: Record, name: str) -> None:
    from IPython.display import display

    for section in sections(report):
        for record in section.records:
            record["where"] = [_as_shown(shell, place, name) for place in record["where"]]
    display({"text/html": as_table(report), "text/plain": "\n".join(as_screen(report))}, raw=True)


def _as_shown(shell: Any, place: str, own: str) -> str:
    """A kernel gives each cell a file name that users never see."""
    file, _, line = place.rpartition(":")
    path = os.path.join(os.path.dirname(own), file)
    if path == own:
        return f"this cell:{line}"
    label = getattr(shell.compile, "format_code_name", lambda _: None)(path)  # IPython 8.5 and later
    return f"{label[1]}:{line}" if label else place


def as_table(report: Record) -> str:
    """HTML, in which all words are escaped."""

    def row(tag: str, *cells: object, span: str = "") -> str:
        return f"<tr>{''.join(_CELL.format(tag, span, escape(str(cell))) for cell in cells)}</tr>"

    rows = []
    for heading, records in sections(report):
        rows += [row("th", heading, span=' colspan="4"')] * bool(heading)
        rows += [row("td", ", ".join(each["where"]), each["summary"], each["id"], each["count"]) for each in records]
    table = f"<table>{row('th', 'Where', 'What', 'Bug', 'Times')}{''.join(rows)}</table>" * bool(rows)
    closing = "".join(f"<p>{escape(line)}</p>" for line in closing_lines(report))
    return _BOX.format(f"<p><b>{escape(headline(report))}</b></p>{table}{closing}")
