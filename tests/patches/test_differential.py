"""Programs that don't have the bugs do the same with the default patches off and on.

Patches: each
"""

import pytest
from support.catalogue import is_applied_here, is_for
from support.headers import are_installed, header
from support.ledger import COMPARED, REACHED, Ledger
from support.programs import PROGRAMS, Runner, is_whole_job
from support.stacks import STACKS


def pytest_generate_tests(metafunc):
    config = metafunc.config
    stack, ledger, only = STACKS[config.getoption("stack")], Ledger(config), config.getoption("patch")

    def is_wanted(program):
        if only:
            return only in program.patches
        tested = [key for key in program.patches if is_for(stack, key, is_brief=bool(ledger.folder))]
        if (program.patches or stack.only) and not tested:
            return False
        if stack.workflows:  # most programs can't run unpatched there
            return config.getoption("stack") in header(program.path, "Also on")
        adds_nothing = all(ledger.spares(REACHED, key) for key in filter(is_applied_here, program.patches))
        return not (ledger.spares(COMPARED, str(program)) and adds_nothing)

    runnable = [each for each in PROGRAMS if each.library in stack.importable and are_installed(each.needs)]
    marked = [
        pytest.param(each, id=str(each), marks=[pytest.mark.whole_job] * is_whole_job(each))
        for each in filter(is_wanted, runnable)
    ]
    metafunc.parametrize("program", marked)


@pytest.fixture(scope="module")
def runner(tmp_path_factory):
    runner = Runner(tmp_path_factory.mktemp("warm"))
    yield runner
    runner.close()


def test_off_and_on_do_the_same(program, runner, ledger, tmp_path):
    off, _, output = runner.run(program, "off", tmp_path / "off")
    assert off["exit status"] == 0 and any(name.startswith("results") for name in off), output[-5000:]
    on, reached, output = runner.run(program, "on", tmp_path / "on")
    assert on["exit status"] == 0, output[-5000:]
    assert on == off
    applied = set(filter(is_applied_here, program.patches))
    assert applied <= reached, "the program never passes through a patch that it names"
    ledger.note(COMPARED, str(program))
    for patch_id in applied:
        ledger.note(REACHED, patch_id)
