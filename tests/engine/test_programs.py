from support.programs import PROGRAMS

from compatshim._catalogue import load_declaration
from compatshim._flags import find_patches


def test_every_default_patch_has_a_differential_program():
    """The run on a real stack then checks that the program does pass through the patch's code."""
    defaults = {key for key, folder in find_patches().items() if load_declaration(folder).default}
    assert {patch_id for program in PROGRAMS for patch_id in program.patches} == defaults
