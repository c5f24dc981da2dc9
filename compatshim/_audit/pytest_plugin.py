"""`pytest --compatshim-audit`. Every pytest of the environment imports this, so it only adds the option."""

from __future__ import annotations

from typing import Any


def pytest_addoption(parser: Any) -> None:
    parser.getgroup("compatshim").addoption(
        "--compatshim-audit", action="store_true", help="turn compatshim on, and report the bugs that each test met"
    )


def pytest_load_initial_conftests(early_config: Any) -> None:
    """Some patches must be on before a conftest.py imports their library."""
    if early_config.known_args_namespace.compatshim_audit:
        _begin(early_config)


def pytest_configure(config: Any) -> None:
    if config.getoption("compatshim_audit"):
        _begin(config)


def _begin(config: Any) -> None:
    from .pytest_run import AuditedRun

    if not config.pluginmanager.has_plugin("compatshim-audit"):
        run = AuditedRun()
        config.add_cleanup(run.session.close)
        config.pluginmanager.register(run, "compatshim-audit")
