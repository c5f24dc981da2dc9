"""Known bugs with no patch, what an upgrade would cure, and pinning the set of patches."""

import csv
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.sandbox import write

from compatshim import Gate, Library
from compatshim._model.triage import Row, read_rows
from compatshim._model.upgrades import cured_by_release

ROWS = """\
verdict,name,kind,since,fixed,link,summary,why,symptom
known,drift,silent,1.0,1.7.0,https://example.org/1,"Sums drift, slowly.",It needs a rewrite.,
known,boom,crash,1.0,3.0.0,,It blows up.,It needs a GPU.,it went boom
known,later,crash,1.6,,,A newer bug.,Nothing is safe.,
known,answer,silent,1.0,,,A team has patched this one.,It was hard.,
not-met,,,,1.6.0,,A typo.,Docs.,
"""


@pytest.fixture
def triaged(sandbox):
    sandbox.patch(gate='since="1.0", fixed="1.7"')
    write(sandbox.catalogue / "fakelib/upstream_fixes.csv", ROWS)
    return sandbox


def test_status_reports_them_and_says_what_an_upgrade_cures(triaged):
    assert triaged.cli().stdout.startswith("3 known bugs affect this environment, 1 silently")
    text = triaged.cli("status", "fakelib").stdout
    assert "fakelib.drift (silent; fixed in 1.7.0): Sums drift" in text and "fakelib.later" not in text
    assert "fakelib 1.7.0 fixes 2 of these, and 3.0.0 fixes 3.\n" in text
    report = json.loads(triaged.cli("--json").stdout)
    assert [(each["id"], each["fixed"]) for each in report["unpatched"]] == [
        ("fakelib.drift", "1.7.0"),
        ("fakelib.boom", "3.0.0"),
    ]
    assert report["upgrades"][0] == {
        "library": "fakelib",
        "release": "1.7.0",
        "fixes": ["fakelib.answer", "fakelib.drift"],
    }


def test_the_newest_release_is_offered_no_upgrade(triaged):
    triaged.library(version="3.0.0")
    text = triaged.cli("status", "fakelib", "unpatched").stdout
    assert "fakelib.later (crash; no release fixes it yet)" in text and "of these" not in text


def test_explain_finds_one_by_its_id_and_in_a_log(triaged):
    text = triaged.cli("explain", "fakelib.drift").stdout
    assert "upgrade to fakelib 1.7.0" in text and "It needs a rewrite." in text and "https://example.org/1" in text
    assert "upgrade to fakelib 3.0.0" in triaged.cli("explain", "-", input="ValueError: it went boom\n").stdout


@pytest.mark.parametrize("row", ["perhaps,a,crash", "known,,crash", "known,a,crash,soon", "known,a,crash,,,,,,("])
def test_a_broken_file_is_named_and_harms_nothing_else(triaged, row):
    write(triaged.catalogue / "fakelib/upstream_fixes.csv", ROWS + row)
    result = triaged.cli("status", "fakelib")
    assert "upstream_fixes.csv is broken" in result.stderr and "fakelib.answer" in result.stdout


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0")), st.sampled_from(["", "-sig"]))
def test_any_words_survive_a_spreadsheet(tmp_path_factory, words, mark):
    row, path = Row("known", "a", "crash", "", "", "", words, words, ""), tmp_path_factory.mktemp("rows") / "rows.csv"
    with path.open("w", encoding=f"utf-8{mark}", newline="") as file:
        csv.writer(file).writerows([Row._fields, row])
    assert read_rows(path) == [row]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 8), st.none() | st.integers(2, 9)), max_size=6), st.integers(1, 9))
def test_a_release_cures_the_present_bugs_that_were_fixed_by_then(spans, installed):
    spans = {str(index): span for index, span in enumerate(spans)}
    bugs = {key: [Gate(Library("a"), f"1.{since}", fixed and f"1.{fixed}")] for key, (since, fixed) in spans.items()}
    curable = {key: fixed for key, (since, fixed) in spans.items() if fixed and since <= installed < fixed}
    assert cured_by_release("a", bugs, lambda _: f"1.{installed}") == {
        f"1.{minor}.0": [key for key in curable if curable[key] <= minor] for minor in curable.values()
    }


def test_a_frozen_set_keeps_a_later_patch_off(sandbox):
    sandbox.patch("opted", extra="default=False")
    frozen = sandbox.cli("freeze", "--enable", "fakelib.opted").stdout
    assert frozen.split() == ["fakelib.answer", "fakelib.opted"]
    sandbox.patch("newer")
    states = "print(*map(state, ['fakelib.answer', 'fakelib.opted', 'fakelib.newer']))"
    by_variable = sandbox.python(states, COMPATSHIM="on", COMPATSHIM_ONLY=frozen)
    in_code = sandbox.python(f"compatshim.apply(only={frozen!r}); {states}")
    assert by_variable.stdout == in_code.stdout == "pending pending off\n"


def test_freeze_refuses_to_print_an_empty_set(sandbox):
    sandbox.library(version="0.5")
    assert sandbox.cli("freeze", check=False).returncode == 1
    assert "fakelib.answer" in sandbox.cli("freeze", "--all").stdout.split()
