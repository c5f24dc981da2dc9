"""A pytest plugin for the libraries' own tests: seeds them, keeps them off the network, and records each outcome."""

import json
import random
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from upstream_sales import provide_sales
from upstream_tests import read_outcomes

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


class Recorder:
    """Writes a line as each test ends, so that a run that was stopped can go on."""

    def __init__(self, path, other):
        passed = [name for name, outcome in read_outcomes(other).items() if outcome == "passed"] if other else []
        self.path, self.known, self.outcome = path, {*read_outcomes(path), *passed}, "passed"

    def write(self, name, outcome):
        with self.path.open("a") as file:
            print(json.dumps([name, outcome]), file=file)

    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if item.nodeid not in self.known]

    def pytest_collectreport(self, report):
        if not report.passed:
            self.write(report.nodeid, report.outcome)

    def pytest_runtest_logreport(self, report):
        if not report.passed and self.outcome != "failed":
            self.outcome = report.outcome

    def pytest_runtest_logfinish(self, nodeid):
        self.write(nodeid, self.outcome)
        self.outcome = "passed"


def pytest_addoption(parser):
    parser.addoption("--outcomes", type=Path)
    parser.addoption("--unless-passed-in", type=Path, help="another run's outcomes")


def pytest_configure(config):
    sys.addaudithook(refuse_network)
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
