from support.catalogue import PATCHES
from support.programs import PROGRAMS


def test_every_default_patch_has_a_differential_program():
    """The run on a real stack then checks that the program does pass through the patch's code."""
    defaults = {key for key, patch in PATCHES.items() if patch.default}
    assert {patch_id for program in PROGRAMS for patch_id in program.patches} == defaults
