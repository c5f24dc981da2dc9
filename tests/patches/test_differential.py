"""Programs that don't have the bugs do the same with the default patches off and on, and report no strike.

Patches: each
"""

import pytest
from support.catalogue import chosen_patches, is_applied_here, is_for
from support.headers import are_installed, header
from support.ledger import COMPARED, REACHED, Ledger
from support.programs import PROGRAMS, Runner, is_whole_job
from support.stacks import STACKS


def pytest_generate_tests(metafunc):
    config = metafunc.config
    stack, ledger, only = STACKS[config.getoption("stack")], Ledger(config), chosen_patches(config)

    def is_wanted(program):
        if stack.workflows and config.getoption("stack") not in header(program.path, "Also on"):
            return False  # most programs can't run unpatched there
        if only:
            return any(key in only and is_applied_here(key) for key in program.patches)
        tested = [key for key in program.patches if is_for(stack, key, is_brief=config.getoption("brief"))]
        if (program.patches or stack.only) and not tested:
            return False
        if stack.workflows:
            return True
        applied = filter(is_applied_here, program.patches)
        adds_nothing = all(ledger.spares(REACHED, f"{program} {key}") for key in applied)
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
    off, _, _, output = runner.run(program, "off", tmp_path / "off")
    assert off["exit status"] == 0 and any(name.startswith("results") for name in off), output[-5000:]
    on, reached, struck, output = runner.run(program, "on", tmp_path / "on")
    assert on["exit status"] == 0, output[-5000:]
    assert on == off
    applied = set(filter(is_applied_here, program.patches))
    assert applied <= reached, "the program never passes through a patch that it names"
    assert program.wrong_strikes(struck) == [], "these fixes report a strike in a program that is free of their bugs"
    ledger.note(COMPARED, str(program))
    for patch_id in applied:
        ledger.note(REACHED, f"{program} {patch_id}")
