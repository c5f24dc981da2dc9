"""What to do about an error here. `check` and `verify` give the same advice as `explain`."""

from __future__ import annotations

import io

from .._errors import PatchError, warn_once
from .._model.bounds import bounds
from .._model.catalogue import entries
from .._model.declaration import Patch
from .._model.gates import AFFECTED, judge, missing_requirements
from .._model.triage import unpatched_bugs
from .._startup import Flags
from .matching import Known, search_log


class Advisor:
    """Knows every patch, bound and unpatched bug of the catalogues."""

    def __init__(self, flags: Flags) -> None:
        self.entries, self.bounds = entries(flags.catalogues), bounds(flags.catalogues)
        self.unpatched = unpatched_bugs(flags.catalogues)
        self.patches: dict[str, Patch] = {}
        for key, entry in self.entries.items():
            try:
                self.patches[key] = entry.load_declaration(check_patterns=True)
            except PatchError as error:
                warn_once(str(error))
        self.known = {key: Known(self.entries[key].library, patch.symptoms) for key, patch in self.patches.items()}
        self.known.update({key: Known(each.library, each.bound.symptoms) for key, each in self.bounds.items()})
        self.known.update({key: Known(bug.library.module, bug.symptoms) for key, bug in self.unpatched.items()})

    def remedies(self, output: str, library: str) -> dict[str, str]:
        """By id, the remedy for each of a library's bugs that shows in this output, and that this environment has."""
        own = {key: bug for key, bug in self.known.items() if bug.library == library}
        matches, possible, _ = search_log(io.StringIO(output), own)
        return {key: remedy for key in {**matches, **possible} if (remedy := self._remedy(key))}

    def _remedy(self, key: str) -> str | None:
        if key in self.bounds:
            return self.bounds[key].remedy if self.bounds[key].is_needed() else None
        if key in self.unpatched:
            return self.unpatched[key].remedy if self.unpatched[key].affects() else None
        patch = self.patches[key]
        if judge(patch.gates).outcome != AFFECTED:
            return None
        if missing := missing_requirements(patch):
            return "pip install " + " ".join((each.distributions or [each.module])[0] for each in missing)
        return f"turn on {key}" if patch.default else f"turn on the opt-in patch: COMPATSHIM_ENABLE={key}"
