"""Decides which test files run in this environment. docs/testing.md explains the names and headers."""

import os
import sys

import pytest
from support.headers import are_installed, header
from support.ledger import PROVEN, Ledger
from support.sandbox import ROOT, Sandbox
from support.stacks import EVERY_LIBRARY, STACKS

os.environ.update(MLFLOW_DISABLE_TELEMETRY="true", DO_NOT_TRACK="1", OMP_NUM_THREADS="1")
if sys.platform == "linux":
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
os.environ["NUMBA_DISABLE_JIT"] = "1"  # on such small data, compiling takes far longer than running
os.environ["QUICK_GC"] = "1"  # see `install_stack` in the noxfile
os.environ.setdefault("MASTER_ADDR", "127.0.0.1")

PLACES = ["ranks", "gpus", "speech"]
KEPT_ON = pytest.StashKey()


def pytest_addoption(parser):
    parser.addoption("--stack", choices=list(STACKS), help="the stack that this environment holds")
    parser.addoption("--on", choices=PLACES, help="run the files named test_*_on_PLACE.py, and no others")
    parser.addoption("--patch", help="run only the tests of the patches with these ids or globs")
    parser.addoption("--unpatched", action="store_true", help="have the fixture `patched` apply nothing")
    parser.addoption("--ledger", help="a folder in which to note what this run proves")
    parser.addoption("--brief", action="store_true", help="try a backport only where its bug is")
    parser.addoption("--quick", action="store_true", help="leave out what the ledger says that a stack has shown")


def pytest_configure(config):
    if config.getoption("on") in ("ranks", "gpus"):
        config.pluginmanager.import_plugin(f"support.on_{config.getoption('on')}")


def pytest_ignore_collect(collection_path, config):
    """Files are chosen by what the stack is known to hold. None is skipped because an import failed."""
    if collection_path.suffix != ".py" or not collection_path.name.startswith("test_"):
        return None
    if collection_path.name == "test_ledger.py":
        return not config.getoption("ledger")
    if ROOT / "tests" / "patches" not in collection_path.parents:
        return None
    from support.catalogue import chosen_patches

    stack, chosen, library = config.getoption("stack"), chosen_patches(config), collection_path.parent.name
    place = next((place for place in PLACES if collection_path.stem.endswith(f"_on_{place}")), None)
    needs, patches = header(collection_path, "Needs"), header(collection_path, "Patches")
    return (
        place != config.getoption("on")
        or (bool(stack) and library in EVERY_LIBRARY and library not in STACKS[stack].libraries)
        or not are_installed(needs)
        or (
            bool(stack and (STACKS[stack].workflows or STACKS[stack].broken == library))
            and patches != ["each"]
            and stack not in header(collection_path, "Also on")
        )
        or (bool(stack and STACKS[stack].only) and {"each", *STACKS[stack].only}.isdisjoint(patches))
        or (bool(chosen) and {"each", *chosen}.isdisjoint(patches))
        or (config.getoption("quick") and patches != ["each"] and not (needs and has_unproven(patches, config)))
    )


def has_unproven(patch_ids, config):
    """Whether this is the first stack on which one of these patches is applied."""
    from support.catalogue import is_applied_here

    return any(is_applied_here(key) and not Ledger(config).has(PROVEN, key) for key in patch_ids)


@pytest.fixture(scope="session")
def stack(request):
    return STACKS[request.config.getoption("stack")]


@pytest.fixture(scope="session")
def ledger(request):
    return Ledger(request.config)


@pytest.fixture
def patched(tmp_path, monkeypatch, request):
    """The default patches, strictly, in a scratch folder. The test's other fixtures may find them on already."""
    import compatshim

    monkeypatch.chdir(tmp_path)
    if request.config.getoption("unpatched"):
        yield
        return
    if not request.config.stash.get(KEPT_ON, None):
        request.config.stash[KEPT_ON] = kept = compatshim.applied(strict=True)
        kept.__enter__()
    with compatshim.applied(strict=True):  # undoes what the test itself toggles
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Applying and reverting takes longer than most tests, so neighbours in a file share it."""
    try:
        return (yield)
    finally:
        kept = item.config.stash.get(KEPT_ON, None)
        if kept and not (nextitem and nextitem.path == item.path and "patched" in nextitem.fixturenames):
            item.config.stash[KEPT_ON] = None
            kept.__exit__(None, None, None)


@pytest.fixture
def sandbox(tmp_path):
    return Sandbox(tmp_path)
