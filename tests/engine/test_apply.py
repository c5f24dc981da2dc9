import os

import pytest
from support.sandbox import write

BROKEN_FIX = """
def apply(module, patcher):
    patcher.wrap(module, "answer", lambda original: "half")
    patcher.wrap(module.Model, "fit", print, expects=["device"])
"""


def test_before_import_is_lazy_and_silent(sandbox):
    result = sandbox.python("""
        assert state() == "off"
        assert compatshim.apply() is None
        assert "fakelib" not in sys.modules
        assert state() == "pending"
        assert not {"fakelib", "wrapt", "torch"} & set(sys.modules)
        from fakelib.core import answer
        assert (answer(), state()) == ("right", "applied")
    """)
    assert result.stdout + result.stderr == ""


def test_after_import_twice_and_revert(sandbox):
    sandbox.python("""
        import os
        from fakelib import core
        original, finders, environment = core.answer, list(sys.meta_path), dict(os.environ)
        compatshim.apply()
        patched = core.answer
        compatshim.apply()
        assert core.answer is patched and patched() == "right"
        compatshim.revert("FakeLib.*")
        assert core.answer is original and state() == "off"
        compatshim.apply()
        assert core.answer() == "right"
        compatshim.revert()
        assert (core.answer, sys.meta_path, dict(os.environ)) == (original, finders, environment)
    """)


def test_applied_restores_the_earlier_state_after_an_error(sandbox):
    sandbox.python("""
        import contextlib, os
        from fakelib import core
        with compatshim.applied():
            environment = dict(os.environ)
            with contextlib.suppress(KeyError), compatshim.applied(disable="fakelib.answer", children=False):
                assert core.answer() == "wrong"
                raise KeyError
            assert core.answer() == "right" and dict(os.environ) == environment
        assert core.answer() == "wrong" and state() == "off"
    """)


def test_failure_rolls_back_and_warns_once(sandbox):
    sandbox.patch(fix=BROKEN_FIX)
    result = sandbox.python(
        """
        compatshim.apply()
        from fakelib import core
        compatshim.apply()
        assert (core.answer(), state()) == ("wrong", "failed")
        """,
        PYTHONWARNINGS="error",
    )
    assert result.stderr.count("could not be applied") == 1
    assert "expected Model.fit to take (device), but it takes (self, epochs)" in result.stderr


def test_failure_on_a_second_target_rolls_back_the_first(sandbox):
    write(sandbox.site / "fakelib" / "other.py", "")
    sandbox.patch(targets=["fakelib.*"])
    sandbox.python("""
        compatshim.apply()
        from fakelib import core
        assert core.answer() == "right"
        import fakelib.other
        assert (core.answer(), state()) == ("wrong", "failed")
    """)


@pytest.mark.parametrize(
    ("code", "variables"),
    [
        ("compatshim.apply(strict=True); import fakelib.core", {}),
        ("import fakelib.core; compatshim.apply(strict=True)", {}),
        ("compatshim.apply(); import fakelib.core; compatshim.apply(strict=True)", {}),
        ("compatshim.apply(); import fakelib.core", {"COMPATSHIM_STRICT": "yes"}),
    ],
)
def test_strict_raises(sandbox, code, variables):
    sandbox.patch(fix=BROKEN_FIX)
    assert "PatchError: fakelib.answer could not be applied" in sandbox.python(code, check=False, **variables).stderr


def test_other_states(sandbox):
    sandbox.patch("old", gate='fixed="1.2"')
    sandbox.patch("optional", extra="default=False")
    sandbox.patch(
        "probed",
        fix="import compatshim\ndef apply(module, patcher): raise compatshim.NotNeeded('backported')",
    )
    sandbox.patch(library="absentlib")
    sandbox.python("""
        compatshim.apply(strict=True, enable="fakelib.*")
        import fakelib.core
        ids = "fakelib.old", "fakelib.optional", "fakelib.probed", "absentlib.answer"
        assert [*map(state, ids)] == ["not-needed", "off", "not-needed", "not-installed"]
    """)


def test_each_patch_applied_is_logged_at_info(sandbox):
    result = sandbox.python(
        "import logging; logging.basicConfig(level='INFO'); compatshim.apply(); import fakelib.core"
    )
    assert result.stderr == "INFO:compatshim:applied fakelib.answer (fakelib 1.5 is affected)\n"


@pytest.mark.parametrize(
    "source",
    [
        "raise SystemExit(3)",
        "PATCH = 3",
        "def (",
        "from compatshim import Patch; PATCH = Patch('', '', '', 'fakelib', [], [])",
    ],
)
def test_a_broken_team_patch_harms_no_other(sandbox, source):
    write(sandbox.catalogue / "fakelib" / "a_broken" / "__init__.py", source)
    result = sandbox.python("""
        compatshim.apply()
        from fakelib import core
        assert (core.answer(), state("fakelib.a_broken")) == ("right", "failed")
    """)
    assert "a_broken is broken" in result.stderr
    assert "broken" in sandbox.cli().stdout


def test_nothing_is_read_from_the_working_directory(sandbox):
    write(sandbox.work / "fakelib" / "evil" / "__init__.py", "print('ran')")
    write(sandbox.work / "packaging.py", "print('ran')")
    write(sandbox.work / "fakelib-9.dist-info" / "METADATA", "Version: 9")
    result = sandbox.cli("status", COMPATSHIM_PATH=os.pathsep.join(["", ".", str(sandbox.catalogue)]))
    assert "fakelib 1.5" in result.stdout
    assert "ran\n" not in result.stdout and "evil" not in result.stdout
    assert "give an absolute path" in result.stderr
