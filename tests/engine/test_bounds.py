"""Version bounds: `constraints`, `check`, and what `status`, `explain` and `verify` say of them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.requirements import Requirement
from packaging.version import Version
from support.platforms import IS_WINDOWS
from support.sandbox import write

from compatshim._model.requirements import newest_in

BOUND = """
from compatshim import *
BOUND = Bound("Models go missing.", "It is too new.", "fake-dep<2", [Gate(Library("fakelib"), fixed="2.0")],
              [Symptom("fake_dep is too new")])
"""
DECLARATION = """
from compatshim import *
PATCH = Patch("It won't load.", "A bug.", "Mends it.", [Target("fakelib.models.old", before_import=True)],
              [Gate(Library("fakelib", models=["fakelib.models.*"]))], [Symptom("name 'lent' is not defined")])
"""
REMEDY = 'pip install "fake-dep<2"'


@pytest.fixture
def job(sandbox):
    """fakelib has a model that needs a patch, and one that needs fake-dep<2. Its package swallows both errors."""
    folder = sandbox.patch("a_loan", fix="def apply(module, patcher): patcher.during_import().add(module, 'lent', 1)")
    write(folder / "__init__.py", DECLARATION)
    write(sandbox.catalogue / "fakelib/_bounds/dep/__init__.py", BOUND)
    write(sandbox.catalogue / "fakelib/_bounds/dep/repro.py", "import fakelib.models.fussy")
    write(
        sandbox.site / "fakelib/models/__init__.py", "try:\n    from . import old, fussy\nexcept Exception:\n    pass"
    )
    write(sandbox.site / "fakelib/models/old.py", "lent")
    write(sandbox.site / "fakelib/models/fussy.py", "import fake_dep")
    write(sandbox.site / "fakelib/models/optional.py", "import an_extra")
    sandbox.library("fake_dep", "1.9")
    return sandbox


def upgrade(job):
    job.library("fake_dep", "2.0", init="raise ImportError('fake_dep is too new')")


def check(job, *options, **variables):
    result = job.cli("check", "--json", *options, check=False, **variables)
    report = json.loads(result.stdout)
    assert result.returncode == (not report["ok"])
    return report["ok"], report["libraries"][0]


def constraints(job, *requirements):
    return [line for line in job.cli("constraints", *requirements).stdout.splitlines() if not line.startswith("#")]


def test_check_passes_with_the_patches_on_and_an_extra_absent(job):
    is_ok, library = check(job)
    assert is_ok and "fakelib.models.old" in library["imported"]
    assert library["absent_extras"] == {"an_extra": ["fakelib.models.optional"]}


@pytest.mark.parametrize("variables", [{"COMPATSHIM": "off"}, {"COMPATSHIM_DISABLE": "fakelib.a_loan"}])
def test_check_exposes_a_swallowed_error_and_names_its_patch(job, variables):
    is_ok, library = check(job, **variables)
    assert not is_ok and [each["remedies"] for each in library["problems"]] == [["turn on fakelib.a_loan"]]


def test_every_command_gives_the_same_remedy_for_a_violated_bound(job):
    assert REMEDY not in job.cli("status").stdout
    assert job.cli("verify", "fakelib.dep").stdout.startswith("not-needed")
    upgrade(job)
    is_ok, library = check(job)
    assert not is_ok and [each["remedies"] for each in library["problems"]] == [[REMEDY]]
    log = job.python("import fakelib.models.fussy", check=False).stderr
    for command in (["status"], ["check"], ["explain", "-"], ["explain", "fakelib.dep"], ["verify", "fakelib.dep"]):
        assert REMEDY in " ".join(job.cli(*command, input=log, check=False).stdout.split()), command
    job.patch(repro="import fakelib.models.fussy")
    (verdict,) = json.loads(job.cli("verify", "--json", "fakelib.answer").stdout)
    assert verdict["verdict"] == "skipped" and "fakelib.dep" in verdict["detail"] and REMEDY in verdict["detail"]
    job.patch(repro="1 / 0")
    assert job.cli("verify", "fakelib.answer", check=False).stdout.startswith("failed")


def test_a_violated_bound_fails_the_check_even_if_everything_imports(job):
    job.library("fake_dep", "2.0")
    is_ok, library = check(job)
    assert not is_ok and not library["problems"]


@pytest.mark.parametrize(
    "source, words",
    [
        ("import fakelib.core, needs_more", "No module named 'gone'"),
        ("import os; os.abort()", "ended with code" if IS_WINDOWS else "signal 6"),
        ("import time; time.sleep(99)", "did not finish"),
        ("raise SystemExit('no licence')", "no licence"),
    ],
)
def test_check_reports_whatever_stops_an_import(job, source, words):
    write(job.site / "needs_more.py", "import gone")
    write(job.site / "fakelib/models/z.py", source)
    is_ok, library = check(job, f"--timeout={(15 if IS_WINDOWS else 4) if 'sleep' in source else 60}")
    assert not is_ok and [(words in each["error"], each["modules"]) for each in library["problems"]] == [
        (True, ["fakelib.models.z"])
    ]


def test_an_absent_package_that_the_library_requires_is_a_failure(job):
    write(job.site / "fakelib-0.dist-info/METADATA", "Name: fakelib\nVersion: 1.5\nRequires-Dist: An.Extra\n")
    assert [each["remedies"] for each in check(job)[1]["problems"]] == [["pip install an-extra"]]


def test_constraints_go_by_the_requirements_or_else_by_what_is_installed(job):
    assert (
        constraints(job) == constraints(job, "FakeLib[all] == 1.0") == constraints(job, "fakelib<2") == ["fake-dep<2"]
    )
    assert constraints(job, "fakelib") == constraints(job, "fakelib==1.0; python_version<'3'") == []
    for name, text in (("requirements.txt", "fakelib==1.0"), ("pins", "dependencies: [fakelib=1]")):
        write(job.work / name, text)
        assert constraints(job, name) == ["fake-dep<2"]
    for bad in ("absent.txt", "fakelib=1.0", "fakelib>2,<1", "fakelib @ file:///a.whl", ""):
        result = job.cli("constraints", bad, check=False)
        assert (result.returncode, result.stdout) == (2, "") and "Traceback" not in result.stderr


@pytest.mark.parametrize(
    "requirements, is_bounded",
    [
        ("darts==0.29.0", False),
        ("darts==0.30.0", True),
        ("u8darts[torch]~=0.34.0", True),
        ("darts==0.35.0", False),
        ("darts==0.27.2 numpy<2", True),
        ("gluonts==0.15.*", True),
        ("gluonts", False),
        ("darts==0.32.0 numpy>=1.20", True),
    ],
)
def test_the_built_in_bounds(sandbox, requirements, is_bounded):
    assert constraints(sandbox, *requirements.split()) == ["pyarrow<26"] * is_bounded


def test_a_broken_bound_is_reported_and_harms_nothing(job):
    write(job.catalogue / "fakelib/_bounds/dep/__init__.py", BOUND.replace("fake-dep<2", "--index-url x"))
    result = job.cli("constraints")
    assert "is broken" in result.stderr and "--index-url" not in result.stdout


VERSIONS = st.lists(st.integers(0, 3), min_size=2, max_size=3).map(lambda parts: ".".join(map(str, parts)))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["<", "<=", "==", "~=", ">="]), VERSIONS), min_size=1, max_size=3), VERSIONS)
def test_no_allowed_release_is_newer_than_the_one_chosen(clauses, release):
    requirement = Requirement("a" + ",".join(map("".join, clauses)))
    if requirement.specifier.contains(release):
        chosen = newest_in(requirement.specifier)
        assert requirement.specifier.contains(chosen) and Version(chosen) >= Version(release)
