"""The built-in patches and bounds."""

from functools import cache

from compatshim._model.bounds import bounds
from compatshim._model.catalogue import entries
from compatshim._model.gates import AFFECTED, judge_patch
from compatshim._startup.flags import Flags

ENTRIES = {key: entry for key, entry in entries(Flags().catalogues).items() if entry.package == "compatshim.patches"}
PATCHES = {key: entry.load_declaration(check_patterns=True) for key, entry in ENTRIES.items()}
BOUNDS = bounds(Flags().catalogues)


@cache
def is_applied_here(patch_id):
    return judge_patch(PATCHES[patch_id]).outcome == AFFECTED
