"""Patches that mend the import of a package that their library depends on."""

import pytest
from support.sandbox import write

DECLARATION = """
from compatshim import *
PATCH = Patch("It won't load.", "A bug.", "Mends it.", [Target("trainer", before_import=True)],
              [Gate(Library("fakelib")), Gate(Library("helper"), since="2", or_absent=True)],
              [Symptom("name 'lent' is not defined")], reproducer=Reproducer(needed_by_all=True))
"""
LEND = "def apply(module, patcher): patcher.during_import().add(module, 'lent', 1)"


@pytest.fixture
def job(sandbox):
    sandbox.library(init="import trainer")
    sandbox.library("trainer", init="lent")
    write(sandbox.patch("loan", fix=LEND, repro="import fakelib") / "__init__.py", DECLARATION)
    write(sandbox.catalogue / "fakelib" / "also_watch.txt", "\ufefftrainer\r\n")
    return sandbox


@pytest.mark.parametrize("first", ["trainer", "fakelib"])
def test_it_acts_whichever_is_imported_first(job, first):
    job.python(f"""
        compatshim.apply(strict=True)
        import {first}, trainer, fakelib.core
        assert state("fakelib.loan") == state() == "applied" and not hasattr(trainer, "lent")
    """)


def test_a_dependency_that_has_loaded_without_it_is_no_failure(job):
    job.library("trainer")
    job.python("""
        import trainer
        compatshim.apply(strict=True)
        import fakelib
        assert state("fakelib.loan") == "not-needed"
    """)


def test_a_module_of_the_library_that_has_loaded_is_no_failure_either(job):
    job.library()
    write(job.catalogue / "fakelib/loan/__init__.py", DECLARATION.replace('Target("trainer"', 'Target("fakelib"'))
    job.python("import fakelib; compatshim.apply(strict=True); assert state('fakelib.loan') == 'not-needed'")


def test_a_gate_that_passes_on_absence_still_goes_by_an_installed_version(job):
    job.library("helper", "1.0")
    assert "NameError" in job.python("compatshim.apply(); import trainer", check=False).stderr


def test_a_package_that_is_not_listed_cannot_be_a_target(job):
    write(job.catalogue / "fakelib" / "also_watch.txt", "")
    assert "the target trainer is not in fakelib" in " ".join(job.cli("status", "fakelib").stdout.split())


def test_verify_and_the_contract_have_it_on_for_the_other_patches(job):
    job.python("""
        from compatshim import testing
        testing.check_contract("fakelib.answer", "fakelib.loan")
        assert [each.verdict for each in testing.check_reproducers("fakelib.*")] == ["fixed", "fixed"]
    """)
