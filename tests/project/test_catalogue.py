"""What each built-in patch's folder holds, and the index that is made from the folders."""

from pathlib import Path

import index_file
import pytest
from support.catalogue import ENTRIES, PATCHES
from support.headers import header
from support.programs import PROGRAMS, UNAFFECTED

from compatshim._model.declaration import SILENT


def test_the_index_is_current():
    assert index_file.FILE.read_text() == index_file.render(), "run `make docs`"


@pytest.mark.parametrize("patch_id", PATCHES)
def test_a_patch_is_whole(patch_id):
    folder, patch = Path(ENTRIES[patch_id].folder), PATCHES[patch_id]
    assert folder.parents[1].name == ENTRIES[patch_id].library, "put it in a topic's folder"
    assert {"fix.py", "repro.py", UNAFFECTED} <= {path.name for path in folder.iterdir()}
    assert patch.symbols and patch.calls and set(patch.follows) <= set(PATCHES)
    assert patch.for_dependencies or patch_id not in header(folder / UNAFFECTED, "Strikes")


def test_a_program_names_only_patches_that_exist():
    assert {key for each in PROGRAMS for key in (*each.patches, *header(each.path, "Strikes"))} <= set(PATCHES)


def test_under_a_fifth_of_the_silent_fixes_cannot_tell():
    silent = [patch for patch in PATCHES.values() if patch.kind == SILENT]
    assert sum(bool(patch.cannot_tell) for patch in silent) < len(silent) / 5
