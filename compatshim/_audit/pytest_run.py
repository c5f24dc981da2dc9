"""The hooks of an audited pytest run."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

import pytest

from .._patching.journal import APPLIED, NEEDED
from .._runtime.api import apply
from .._text import counted, printable
from .report import report_of
from .screen import as_screen
from .session import Session
from .wording import sections

_MOST_TESTS = 5


class AuditedRun:
    """Under pytest-xdist each worker has one too, whose session lies inside the controller's."""

    def __init__(self) -> None:
        self.session = Session()
        self._tests: dict[str, list[str]] = {}
        apply()

    @pytest.hookimpl(tryfirst=True)  # type: ignore[untyped-decorator]
    def pytest_runtest_logstart(self) -> None:
        self._before = self.session.totals()

    @pytest.hookimpl(hookwrapper=True)  # type: ignore[untyped-decorator]
    def pytest_runtest_makereport(self, call: Any) -> Generator[None, Any, None]:
        """The ids travel on the test's report, which is all that a controller gets."""
        report = (yield).get_result()
        if call.when == "teardown" and (now := self.session.totals()) is not self._before:
            met = (event for event in now.counts - self._before.counts if event.name not in (APPLIED, NEEDED))
            report.compatshim_ids = sorted({event.id for event in met})

    def pytest_runtest_logreport(self, report: Any) -> None:
        for key in getattr(report, "compatshim_ids", ()):
            self._tests.setdefault(key, []).append(report.nodeid)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        report = report_of(self.session.totals())
        terminalreporter.section("compatshim audit")
        lines = as_screen(report)
        most = None if terminalreporter.config.getoption("verbose") > 0 else _MOST_TESTS
        for key in dict.fromkeys(record["id"] for section in sections(report) for record in section.records):
            tests = list(dict.fromkeys(self._tests.get(key, ())))
            lines += ["", f"{key}: {counted(len(tests), 'test', 'tests') if tests else 'outside the tests'}"]
            lines += [f"  {printable(name)}" for name in tests[:most]]
            lines += [f"  and {len(tests) - _MOST_TESTS} more, which -v lists"] * (len(tests) > len(tests[:most]))
        for line in lines:
            terminalreporter.write_line(line)
