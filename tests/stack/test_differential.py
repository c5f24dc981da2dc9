"""Programs that don't have the bugs do the same with the default patches off and on."""

import pytest
from support.programs import PROGRAMS, Runner
from support.stacks import STACKS, first_proven_on

from compatshim._catalogue import load_declaration
from compatshim._flags import find_patches


def runnable(config):
    name = config.getoption("stack")
    programs = [each for each in PROGRAMS if each.library in STACKS[name].importable and each.can_run_here()]
    if config.getoption("unproven_only"):
        return [each for each in programs if each.needs or name in map(first_proven_on, each.patches)]
    return programs


def pytest_generate_tests(metafunc):
    if "program" in metafunc.fixturenames:
        metafunc.parametrize("program", runnable(metafunc.config), ids=str)


@pytest.fixture(scope="module")
def runner(tmp_path_factory):
    runner = Runner(tmp_path_factory.mktemp("warm"))
    yield runner
    runner.close()


def test_off_and_on_do_the_same(program, runner, tmp_path):
    off, _, output = runner.run(program, "off", tmp_path / "off")
    assert off["exit status"] == 0 and any(name.startswith("results") for name in off), output[-5000:]
    on, reached, output = runner.run(program, "on", tmp_path / "on")
    assert on["exit status"] == 0, output[-5000:]
    assert on == off
    assert reached == set(program.patches), "the program never passes through a patch that it names"


def test_each_default_patch_that_this_stack_proves_has_a_program_that_runs_here(request):
    named = {patch_id for program in runnable(request.config) for patch_id in program.patches}
    defaults = [key for key, folder in find_patches().items() if load_declaration(folder).default]
    assert not [
        key for key in defaults if first_proven_on(key) == request.config.getoption("stack") and key not in named
    ]
