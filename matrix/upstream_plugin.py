"""A pytest plugin for the libraries' own tests: seeds them, keeps them off the network, and records each outcome."""

import json
import random
import re
import sys
import traceback
from pathlib import Path

import numpy as np
import pytest
import torch
import torch._dynamo  # now, because a time limit that cut its import short would break every later test
from upstream_sales import provide_sales
from upstream_tests import read_outcomes

OWN_FILE = r"(?:site-packages/(?:darts|gluonts|qlib|pytorch_forecasting)|sources/[^/]+)/(.*)"
THIS_MACHINE = (None, "", "localhost", "127.0.0.1", "::1", "0.0.0.0", "::")


def refuse_network(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in THIS_MACHINE:
        pytest.fail(f"this test needs the network ({host}): leave it out in upstream_suites.py")


def seed():
    random.seed(0)
    np.random.seed(0)
    torch.manual_seed(0)


def sample(items, count):
    """Of each test function, the first case, the last, and others evenly between them."""
    cases = {}
    for item in items:
        cases.setdefault(item.nodeid.partition("[")[0], []).append(item)
    chosen = {id(each[round(place)]) for each in cases.values() for place in np.linspace(0, len(each) - 1, count)}
    return [item for item in items if id(item) in chosen]


def forgive_old_spellings():
    """Let the tests' own calls of pd.date_range use "H" and "M", so that they get as far as the library."""
    import pandas as pd

    from compatshim.kit.pandas.frequencies import accepted

    def date_range(*args, real=pd.date_range, **kwargs):
        if "freq" in kwargs and Path(sys._getframe(1).f_code.co_filename).name.startswith("test_"):
            kwargs["freq"] = accepted(kwargs["freq"])
        return real(*args, **kwargs)

    pd.date_range = date_range


class Recorder:
    """Writes a line as each test ends, so that a run that was stopped can go on."""

    def __init__(self, path, other):
        passed = (
            [name for name, outcome in read_outcomes(other).items() if outcome in ("passed", "too slow")]
            if other
            else []
        )
        self.path, self.known, self.outcome = path, {*read_outcomes(path), *passed}, "passed"

    def write(self, name, outcome):
        with self.path.open("a") as file:
            print(json.dumps([name, outcome]), file=file)

    def pytest_collection_modifyitems(self, items, config):
        if count := config.getoption("sample"):
            items[:] = sample(items, count)
        items[:] = [item for item in items if item.nodeid not in self.known]

    def pytest_collectreport(self, report):
        if not report.passed and report.nodeid not in self.known:
            self.write(report.nodeid, report.outcome)

    def pytest_exception_interact(self, node, call):
        """Notes the error, and the last place in the library or its tests that it passed through."""
        error = call.excinfo.value
        error = error.__cause__ or error if isinstance(error, pytest.Collector.CollectError) else error
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if re.search(OWN_FILE, frame.filename)]
        place = f"{re.search(OWN_FILE, frames[-1].filename)[1]}:{frames[-1].lineno}" if frames else ""
        text = " ".join(f"{type(error).__name__}: {error}".split())[:160]
        with self.path.with_suffix(".errors").open("a") as file:
            print(json.dumps([node.nodeid, [place, text]]), file=file)

    def pytest_runtest_logreport(self, report):
        if not report.passed and self.outcome not in ("failed", "too slow"):
            self.outcome = "too slow" if "from pytest-timeout" in report.longreprtext else report.outcome

    def pytest_runtest_logfinish(self, nodeid):
        self.write(nodeid, self.outcome)
        self.outcome = "passed"


def pytest_addoption(parser):
    parser.addoption("--outcomes", type=Path)
    parser.addoption("--unless-passed-in", type=Path, help="another run's outcomes")
    parser.addoption("--sample", type=int, help="run at most so many cases of each test function")


def pytest_configure(config):
    sys.addaudithook(refuse_network)
    forgive_old_spellings()
    config.pluginmanager.register(Recorder(config.getoption("outcomes"), config.getoption("unless_passed_in")))
    if config.rootpath.name == "pytorch_forecasting":
        provide_sales(Path.cwd())


def pytest_collectstart():
    seed()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    seed()


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef):
    """A shared fixture is built by whichever test comes first, which must change neither it nor that test."""
    if fixturedef.scope == "function":
        return (yield)
    seed()
    try:
        return (yield)
    finally:
        seed()
