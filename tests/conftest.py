import os

import pytest
from support.sandbox import Sandbox
from support.stacks import EVERY_LIBRARY, STACKS

os.environ.update(MLFLOW_DISABLE_TELEMETRY="true", DO_NOT_TRACK="1", OMP_NUM_THREADS="1", GLOO_SOCKET_IFNAME="lo")
os.environ["NUMBA_DISABLE_JIT"] = "1"  # on such small data, compiling takes far longer than running
os.environ.setdefault("MASTER_ADDR", "127.0.0.1")


def pytest_addoption(parser):
    parser.addoption("--stack", choices=list(STACKS), help="the stack that this environment holds")
    parser.addoption("--unproven-only", action="store_true", help="skip reproducers that an earlier stack shows fixed")


def pytest_ignore_collect(collection_path, config):
    """test_LIBRARY_*.py runs only on the stacks that have the library. Nothing is skipped for a failed import."""
    stack = config.getoption("stack")
    absent = set(EVERY_LIBRARY) - set(STACKS[stack].libraries) if stack else ()
    return any(collection_path.name.startswith(f"test_{library}") for library in absent) or None


@pytest.fixture(scope="session")
def stack(request):
    return STACKS[request.config.getoption("stack")]


@pytest.fixture
def patched(tmp_path, monkeypatch):
    """The default patches, strictly, in a scratch folder."""
    import compatshim

    monkeypatch.chdir(tmp_path)
    with compatshim.applied(strict=True):
        yield


@pytest.fixture
def sandbox(tmp_path):
    return Sandbox(tmp_path)
