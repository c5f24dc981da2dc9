import os
import sys

import pytest
from support.platforms import VENV_PYTHON, on_posix
from support.sandbox import ROOT, write

WORKER = """
import multiprocessing, subprocess

def answer():
    import fakelib.core
    return fakelib.core.answer()

def ask(method):
    if method == "subprocess":
        code = "import fakelib.core; print(fakelib.core.answer())"
        return subprocess.check_output([sys.executable, *FLAGS, "-c", code], text=True).strip()
    if method == "joblib":
        import joblib
        return joblib.Parallel(2)(joblib.delayed(answer)() for _ in range(2))[0]
    with multiprocessing.get_context(method).Pool(1) as pool:
        return pool.apply(answer)

FLAGS = []
if __name__ == "__main__":
"""


@pytest.mark.parametrize("method", ["spawn", on_posix("fork", "forkserver"), "subprocess"])
def test_children_follow_the_parent(sandbox, method):
    sandbox.patch(extra="default=False")
    sandbox.python(f"""{WORKER}
    assert ask({method!r}) == "wrong"
    compatshim.apply(enable="fakelib.answer")
    assert ask({method!r}) == "right"
    compatshim.apply(children=False)
    assert ask({method!r}) == "wrong" and answer() == "right"
    """)


@pytest.mark.parametrize("method", [on_posix("fork", "forkserver"), "subprocess"])
def test_revert_reaches_later_children(sandbox, method):
    sandbox.python(f"""{WORKER}
    compatshim.apply()
    assert ask({method!r}) == "right"
    compatshim.revert()
    assert ask({method!r}) == "wrong"
    """)


def test_joblib(sandbox):
    sandbox.python(f"{WORKER}    compatshim.apply(); assert ask('joblib') == 'right'")


def test_the_parents_selection_beats_a_bare_switch(sandbox):
    sandbox.python(
        f"{WORKER}    compatshim.apply(disable='fakelib.*'); assert ask('subprocess') == 'wrong'",
        COMPATSHIM="on",
    )


def test_importing_auto_in_a_script(sandbox):
    sandbox.python(f"{WORKER}    import compatshim.auto; assert ask('subprocess') == answer() == 'right'")


def test_children_are_reached_when_compatshim_is_only_on_the_path(sandbox, tmp_path):
    sandbox.run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare")
    script = write(
        sandbox.work / "script.py",
        f"""import sys; sys.path.insert(0, {str(ROOT)!r})
import compatshim, os{WORKER}
    before = os.environ["PYTHONPATH"]
    compatshim.apply()
    assert ask("subprocess") == "right"
    compatshim.revert()
    assert os.environ["PYTHONPATH"] == before
    """,
    )
    dependencies = os.path.dirname(pytest.__path__[0])
    sandbox.run(tmp_path / "bare" / VENV_PYTHON, script, PYTHONPATH=f"{sandbox.site}{os.pathsep}{dependencies}")
