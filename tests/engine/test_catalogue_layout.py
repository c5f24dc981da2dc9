"""Topic folders, the index, and the order in which patches stack."""

import itertools
import json

import pytest
from support.sandbox import write

APPENDING = """
def apply(module, patcher):
    patcher.wrap(module.Model, "fit", lambda original, model: f"{original(model)} {__package__[-1]}")
"""


def test_a_topic_is_no_part_of_an_id(sandbox):
    sandbox.patch("a", fix=APPENDING, topic="models")
    ids = [each["id"] for each in json.loads(sandbox.cli("--json").stdout)["patches"] if each["library"] == "fakelib"]
    assert ids == ["fakelib.a", "fakelib.answer"]


def test_the_bytecode_that_a_moved_patch_left_behind_is_no_patch(sandbox):
    sandbox.patch("a", fix=APPENDING, topic="models")
    for folder in ("a", "models/gone"):
        write(sandbox.catalogue / "fakelib" / folder / "__pycache__/fix.cpython-311.pyc", "")
    result = sandbox.python("compatshim.apply(strict=True); import fakelib.core; print(state('fakelib.a'))")
    assert (result.stdout, result.stderr) == ("applied\n", "")


def test_a_catalogue_may_have_only_topics_but_its_parent_is_no_catalogue(sandbox):
    (sandbox.catalogue / "fakelib/core").mkdir()
    (sandbox.catalogue / "fakelib/answer").rename(sandbox.catalogue / "fakelib/core/answer")
    code = "compatshim.apply(); import fakelib.core; print(fakelib.core.answer())"
    result = sandbox.python(code)
    assert (result.stdout, result.stderr) == ("right\n", "")
    (sandbox.catalogue / "fakelib/core/answer").rename(sandbox.catalogue / "fakelib/answer")
    assert f"so give {sandbox.catalogue}" in sandbox.python(code, COMPATSHIM_PATH=sandbox.catalogue.parent).stderr


@pytest.mark.parametrize(("follows", "order"), [([], "a b c"), (["fakelib.b"], "b a c")])
def test_the_order_is_fixed_and_explain_shows_it(sandbox, follows, order):
    for name in "abc":
        sandbox.patch(name, fix=APPENDING, extra=f"symbols=['Model.fit'], follows={follows * (name == 'a')}")
    sandbox.python(f"""
        from fakelib.core import Model
        for names in {list(itertools.permutations("abc"))}:
            compatshim.apply(only=[], strict=True)
            for count in (1, 2, 3):
                compatshim.apply(only=[f"fakelib.{{name}}" for name in names[:count]])
            assert Model().fit() == "wrong {order}", names
    """)
    shown = " ".join(sandbox.cli("explain", "fakelib.c").stdout.split())
    assert "Model.fit, innermost first: " + ", ".join(f"fakelib.{name}" for name in order.split()) in shown


def test_patches_that_follow_each_other_fail(sandbox):
    sandbox.patch(extra="follows=['fakelib.a']")
    sandbox.patch("a", fix=APPENDING, extra="follows=['fakelib.answer']")
    assert "follows itself" in sandbox.python("compatshim.apply(); import fakelib.core").stderr


def test_an_import_loads_only_the_declarations_that_it_needs(sandbox):
    sandbox.library("darts", "0.48.1")
    (sandbox.site / "darts/timeseries.py").write_text("")
    sandbox.python("""
        compatshim.apply()
        def loaded():
            names = [name.split(".") for name in sys.modules if name.startswith("compatshim.patches.")]
            return {parts[4] for parts in names if len(parts) > 4}
        import darts
        assert loaded() == set()
        import darts.timeseries
        assert loaded() and not loaded() & {"pd_series_name", "prepend_names", "ddp_save"}, loaded()
        (record,) = (each for each in compatshim.status() if each.id == "darts.prepend_names")
        assert record.state == "not-needed" and "has upstream's fix" in record.reason
    """)
