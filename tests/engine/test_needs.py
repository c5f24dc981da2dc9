"""A fitted object that needs a patch loads only where that patch is on, and turns nothing on."""

import pickle
import sys

import pytest
from support.sandbox import write

LIBRARY = """
def answer(): return "wrong"

class Model:
    def fit(self, epochs=1): return self
    def predict(self): return answer()
"""
FIX = """
from compatshim import Bug
from compatshim.kit.marks import Mark, block
BUG, MARK = Bug(__name__), Mark("fakelib.answer")

def fit(original, model, epochs=1):
    MARK.record_fit(model, needed=epochs > 1)
    return model

def answer(original):
    BUG.strikes()
    return "right"

def apply(module, patcher):
    patcher.wrap(module.Model, "fit", fit)
    patcher.wrap(module, "answer", answer)
    patcher.add(module, "BUG", BUG)
    MARK.after_revert(patcher, module.Model, lambda model: block(model, ["predict"], ["fit"]))
"""
LOAD = 'import pickle; pickle.load(open("{}.pkl", "rb"))\n'


@pytest.fixture
def saved(sandbox):
    sandbox.library(core=LIBRARY)
    sandbox.patch(fix=FIX)
    sandbox.python("""
        import pickle; compatshim.apply()
        from fakelib.core import Model
        for name, epochs in (("struck", 2), ("missed", 1)):
            pickle.dump(Model().fit(epochs), open(f"{name}.pkl", "wb"))
    """)
    return sandbox


@pytest.mark.parametrize(
    ("start", "variables", "words"),
    [
        ("", {}, "apply() has not been called"),
        ("compatshim.apply()", {"COMPATSHIM": "off"}, "COMPATSHIM=off"),
        ("compatshim.apply(disable='fakelib.*')", {}, "disabled by apply()"),
        ("compatshim.apply()", {"COMPATSHIM_ONLY": "qlib.*"}, "not in COMPATSHIM_ONLY"),
        ("compatshim.apply()", {"COMPATSHIM_PATH": ""}, "no such patch here"),
    ],
)
def test_only_an_object_with_a_need_is_refused(saved, start, variables, words):
    script = f"{start}\n{LOAD.format('missed')}print('loaded')\n{LOAD.format('struck')}"
    result = saved.python(script, check=False, **variables)
    assert result.stdout == "loaded\n" and "patch fakelib.answer" in result.stderr and words in result.stderr


def test_without_compatshim_the_error_names_it(saved):
    script = write(saved.work / "plain.py", f"{LOAD.format('missed')}print('loaded')\n{LOAD.format('struck')}")
    result = saved.run(sys.executable, "-S", script, check=False)
    assert result.stdout == "loaded\n" and "No module named 'compatshim'" in result.stderr


def test_it_loads_with_the_patch_or_on_a_release_without_the_bug(saved):
    saved.python(LOAD.format("struck"), COMPATSHIM="on")
    saved.patch(fix=FIX, gate='fixed="1.2"')
    saved.python(LOAD.format("struck"))


def test_a_patch_that_failed_does_not_count(saved):
    saved.patch(fix="def apply(module, patcher): raise ValueError('broken')")
    assert "can't be applied here" in saved.python(LOAD.format("struck"), check=False, COMPATSHIM="on").stderr


def test_a_file_turns_nothing_on(saved):
    saved.patch("opted", extra="default=False")
    (saved.work / "opted.pkl").write_bytes(b"ccompatshim.needs\nrequire\n(Vfakelib.opted\ntR" + pickle.STOP)
    result = saved.python(LOAD.format("opted"), check=False, COMPATSHIM="on")
    assert 'compatshim.apply(enable="fakelib.opted")' in result.stderr


def test_a_living_object_is_refused_after_a_revert(saved):
    saved.python("""
        import copy, pickle
        with compatshim.applied():
            from fakelib.core import Model
            first, missed = Model().fit(2), Model().fit(1)
            second, third = copy.deepcopy(first), pickle.loads(pickle.dumps(first))
        assert missed.predict() == second.fit().predict() == "wrong"
        for model in (first, third, copy.deepcopy(first)):
            try:
                sys.exit(model.predict())
            except compatshim.PatchError as error:
                assert "fakelib.answer" in str(error)
        compatshim.apply()
        assert pickle.loads(pickle.dumps(third)).predict() == first.predict() == "right"
    """)


def test_only_enabling_by_the_full_id_vouches_and_children_inherit_that(saved):
    saved.python("""
        import subprocess
        from compatshim.needs import is_enabled_by_id
        ID = "fakelib.answer"
        CHILD = f"from compatshim.needs import *; print(is_enabled_by_id({ID!r}))"
        for options in ({}, {"only": ID}, {"enable": "fakelib.*"}, {"enable": ID}):
            expected = options == {"enable": ID}
            with compatshim.applied(**options):
                compatshim.apply()
                assert is_enabled_by_id(ID) == expected, options
                assert subprocess.check_output([sys.executable, "-c", CHILD], text=True).strip() == str(expected)
    """)


def test_a_scope_sees_and_pauses_its_own_thread_alone(saved):
    saved.python("""
        from concurrent.futures import ThreadPoolExecutor
        compatshim.apply()
        from fakelib import core
        with ThreadPoolExecutor(1) as pool, core.BUG.scope() as outer:
            with core.BUG.scope(paused=True):
                assert (core.answer(), pool.submit(core.answer).result()) == ("wrong", "right")
            assert not outer.has_struck and core.answer() == "right" and outer.has_struck
    """)


@pytest.mark.parametrize("field", ["changes_weights", "changes_features"])
def test_the_advice_to_upgrade_says_to_retrain(sandbox, field):
    assert "etrain" not in sandbox.cli("--all").stdout + sandbox.cli("explain", "fakelib.answer").stdout
    sandbox.patch(gate='fixed="1.7"', extra=f"{field}=True")
    assert "If you upgrade, retrain" in sandbox.cli("status", "fakelib").stdout
    assert "also if you upgrade" in " ".join(sandbox.cli("explain", "fakelib.answer").stdout.split())
