"""`compatshim freeze`: prints the present set of patches, so that a team can pin it."""

from __future__ import annotations

import os
from argparse import Namespace

from .._model.catalogue import declarations, entries
from .._runtime.forks import selection_here
from .._runtime.progress import predict_status
from .._startup import Flags
from .output import CommandError, say
from .selection_flags import add_to


def main(arguments: Namespace) -> int:
    add_to(os.environ, arguments)
    selection = selection_here(Flags())
    catalogue = entries(selection.flags.catalogues)
    ids = [
        key
        for key, patch in sorted(declarations(catalogue.values()).items())
        if not selection.why_off(key, patch.default)
        and (arguments.all or predict_status(selection, catalogue[key]).state == "pending")
    ]
    if not ids:  # an empty COMPATSHIM_ONLY would select every patch
        raise CommandError("no patch would apply here, so there is nothing to pin. Try --all", 1)
    say("\n".join(ids))
    return 0
