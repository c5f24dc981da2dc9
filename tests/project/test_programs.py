from support.catalogue import WITH_A_PROGRAM
from support.programs import PROGRAMS


def test_every_default_patch_and_every_backport_has_a_differential_program():
    """The run on a real stack then checks that the program does pass through the patch's code."""
    assert {patch_id for program in PROGRAMS for patch_id in program.patches} == set(WITH_A_PROGRAM)
