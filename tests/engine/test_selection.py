import os
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import compatshim
from compatshim._model.selection import Selection, decode
from compatshim._startup import Flags
from compatshim._startup.variables import split_ids

DEFAULT, OTHER, OPT_IN = "darts.transformer_ddp", "gluonts.predictor_device", "gluonts.follow_trainer"
IDS = [DEFAULT, OTHER, OPT_IN]
patterns = st.lists(st.sampled_from([*IDS, "gluonts.*", "*", "*.transformer_?dp"]), max_size=2)
calls = st.lists(
    st.fixed_dictionaries({"enable": patterns, "disable": patterns, "only": st.none() | patterns}), max_size=4
)


@pytest.fixture(autouse=True)
def reverted():
    yield
    compatshim.revert()


def selected():
    return {record.id for record in compatshim.status() if record.state != "off"} & set(IDS)


def replay(history, **variables):
    with mock.patch.dict(os.environ, variables):
        compatshim.revert()
        for call in history:
            compatshim.apply(**call)
        return selected()


@pytest.mark.parametrize(
    ("history", "variables", "expected"),
    [
        ([{}], {}, {DEFAULT, OTHER}),
        ([{"enable": " GluonTS.Follow-Trainer "}], {}, set(IDS)),
        ([{"enable": "gluonts.*"}], {}, {DEFAULT, OTHER}),
        ([{"only": "gluonts.*"}], {}, {OTHER}),
        ([{"only": []}], {}, set()),
        ([{"disable": DEFAULT}, {}], {}, {OTHER}),
        ([{"disable": DEFAULT}, {"only": OTHER}, {}], {}, {OTHER}),
        ([{"disable": "*"}, {"enable": DEFAULT}], {}, {DEFAULT}),
        ([{"enable": OPT_IN}, {"only": DEFAULT}], {}, {DEFAULT}),
        ([{"enable": OPT_IN, "disable": "gluonts.*"}], {}, {DEFAULT}),
        ([{}], {"COMPATSHIM_ENABLE": OPT_IN}, set(IDS)),
        ([{"disable": OPT_IN}, {}], {"COMPATSHIM_ENABLE": OPT_IN}, {DEFAULT, OTHER}),
        ([{}], {"COMPATSHIM_ONLY": f"{OPT_IN}, darts.*"}, {OPT_IN, DEFAULT}),
        ([], {"COMPATSHIM_ENABLE": OPT_IN}, set()),
    ],
)
def test_examples(history, variables, expected):
    assert replay(history, **variables) == expected


@given(calls, st.sampled_from(["off", "0", "False", " NO "]))
def test_off_beats_everything(history, word):
    assert replay(history, COMPATSHIM=word) == set()


@given(calls, st.sampled_from(IDS))
def test_variables_limit_code(history, patch_id):
    assert replay(history, COMPATSHIM_DISABLE=patch_id) == replay(history) - {patch_id}
    assert replay(history, COMPATSHIM_ONLY=patch_id) <= {patch_id}


@given(calls, st.sampled_from(IDS))
def test_the_latest_call_that_names_a_patch_wins(history, patch_id):
    assert patch_id in replay([*history, {"enable": patch_id}, {}])
    assert patch_id not in replay([*history, {"disable": patch_id}, {}])


@given(calls)
def test_only_its_full_id_turns_on_an_opt_in_patch(history):
    named = any(OPT_IN in call["enable"] + (call["only"] or []) for call in history)
    assert named or OPT_IN not in replay(history)


@given(calls, calls)
def test_applied_leaves_no_trace(history, inside):
    before = replay(history)
    compatshim.revert()
    for call in history:
        compatshim.apply(**call)
    environment = dict(os.environ)
    with compatshim.applied():
        for call in inside:
            compatshim.apply(**call)
    assert (selected(), dict(os.environ)) == (before, environment)
    assert not any(name.startswith("COMPATSHIM") for name in environment)


@given(calls, st.booleans())
def test_a_child_decodes_the_same_selection(history, strict):
    flags = Flags()
    selection = Selection(flags, {}, strict)
    for call in history:
        selection = selection.add(flags, **call)
    child = decode(flags, selection.encode())
    assert (child.marks, child.strict) == (selection.marks, strict)


@pytest.mark.filterwarnings("ignore")
@given(st.text(st.characters(min_codepoint=1, max_codepoint=0x2FFF), max_size=20))
def test_no_value_of_a_variable_raises(text):
    names = ["COMPATSHIM", *(f"COMPATSHIM_{name}" for name in ("ENABLE", "DISABLE", "ONLY", "STRICT"))]
    assert replay([{}], **dict.fromkeys(names, text)) <= set(IDS)
    assert split_ids(" ".join(split_ids(text))) == split_ids(text)


def test_unknown_id_names_the_closest_and_changes_nothing():
    with pytest.raises(ValueError, match=f"the closest is '{DEFAULT}'"):
        compatshim.apply(enable=[OPT_IN, "darts.transformer"])
    with pytest.raises(ValueError, match=f"the closest is '{OPT_IN}'"):
        compatshim.revert("follow_trainer")
    with pytest.raises(TypeError, match="not 3"):
        compatshim.apply(only=3)
    with pytest.raises(TypeError):
        compatshim.apply([DEFAULT])
    assert selected() == set()


def test_unknown_id_in_a_variable_warns_once(sandbox):
    result = sandbox.python(
        "compatshim.apply(); compatshim.apply()",
        COMPATSHIM="on",
        COMPATSHIM_DISABLE="fakelib.anser",
        PYTHONWARNINGS="error",
    )
    assert (result.stdout, result.stderr.count("the closest is 'fakelib.answer'")) == ("", 1)
