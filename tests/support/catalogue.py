"""The built-in patches and bounds, and the lists of upstream's fixes."""

from functools import cache
from importlib import import_module
from pathlib import Path

from compatshim._model.bounds import bounds
from compatshim._model.catalogue import entries
from compatshim._model.declaration import every_gate
from compatshim._model.gates import AFFECTED, judge_patch
from compatshim._model.triage import FILE_NAME, read_rows
from compatshim._runtime.api import checked_patterns
from compatshim._startup import Flags
from compatshim._startup.variables import builtin_root

ENTRIES = {key: entry for key, entry in entries(Flags().catalogues).items() if entry.package == "compatshim.patches"}
PATCHES = {key: entry.load_declaration(check_patterns=True) for key, entry in ENTRIES.items()}
BACKPORTED = [
    key
    for key, patch in PATCHES.items()
    if next(every_gate(patch.gates)).library
    is getattr(import_module(f"compatshim.patches.{ENTRIES[key].library}"), "BACKPORTS", None)
]
BOUNDS = bounds(Flags().catalogues)
TRIAGE = {path.parent.name: read_rows(path) for path in sorted(Path(builtin_root()).glob(f"*/{FILE_NAME}"))}


def is_for(stack, patch_id, is_brief):
    """Whether a stack tests a patch. In a brief run, the sweep is left to show that a backport is not needed."""
    if stack.only:
        return patch_id in stack.only
    if patch_id in BACKPORTED:
        finding = judge_patch(PATCHES[patch_id])
        return not stack.workflows and (finding.outcome == AFFECTED if is_brief else finding.is_known)
    return True


@cache
def is_applied_here(patch_id):
    return judge_patch(PATCHES[patch_id]).outcome == AFFECTED


def chosen_patches(config):
    """The ids that `--patch` names, by ids and globs. Empty without that option."""
    flags = Flags()
    return flags.catalogues.named(checked_patterns(config.getoption("patch"), flags))
