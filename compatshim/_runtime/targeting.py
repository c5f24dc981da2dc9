"""Says which patches target a module. Every import of a patched library asks, so it must be quick."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Collection, Iterable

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
        self._is_globbed = re.compile("|".join(map(fnmatch.translate, sorted(globs))) or "(?!)").match

    def patches_of(self, name: str) -> list[Progress]:
        """In the order in which they were given."""
        if self._is_globbed(name):
            return [progress for progress in self._patches if progress.is_target(name)]
        return self._by_name.get(name, [])

    def among(self, modules: Collection[str], prefix: str) -> set[str]:
        """The targets in these modules whose names start with `prefix`."""
        named = (name for name in self._by_name if name in modules)
        return {name for name in (*named, *filter(self._is_globbed, modules)) if name.startswith(prefix)}
