"""Says which patches target a module. Every import of a patched library asks, so it must be quick."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Iterable

from .progress import Progress


class Targeting:
    """A lookup table for one set of patches."""

    def __init__(self, patches: Iterable[Progress]) -> None:
        self._patches = list(patches)
        self._by_name: dict[str, list[Progress]] = {}
        for progress in self._patches:
            for name in progress.names:
                self._by_name.setdefault(name, []).append(progress)
        globs = {each for progress in self._patches for each in progress.globs}
        self._globs = [re.compile(fnmatch.translate(each)).match for each in globs]

    def patches_of(self, name: str) -> list[Progress]:
        """In the order in which they were given."""
        if any(matches(name) for matches in self._globs):
            return [progress for progress in self._patches if progress.is_target(name)]
        return self._by_name.get(name, [])
