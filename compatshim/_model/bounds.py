"""Finds the catalogues' version bounds, in LIBRARY/_bounds/NAME, and judges releases against them."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.version import InvalidVersion, Version

from .._errors import describe, warn_once
from .._startup.catalogues import Catalogues
from .catalogue import import_from_catalogue
from .declaration import Bound, Library, check_bound
from .gates import AFFECTED, VersionOf, judge
from .versions import installed_version


class BoundEntry(NamedTuple):
    """One bound in a catalogue."""

    id: str
    library: str
    folder: str
    bound: Bound

    @property
    def package(self) -> Library:
        """The dependency that it limits."""
        name = Requirement(self.bound.requirement).name
        return Library(name.replace("-", "_"), [name])

    def is_needed(self, version_of: VersionOf = installed_version) -> bool:
        """Whether its gates pass."""
        return judge(self.bound.gates, version_of).outcome == AFFECTED

    def violation(self, version_of: VersionOf = installed_version) -> str | None:
        """The release that breaks it, in words, or None."""
        requirement = Requirement(self.bound.requirement)
        found = version_of(self.package)
        if found is None or not self.is_needed(version_of) or None in map(version_of, self.bound.through):
            return None
        try:
            is_allowed = requirement.specifier.contains(Version(found), prereleases=True)
        except InvalidVersion:
            return None
        return None if is_allowed else f"{requirement.name} {found} is installed"

    @property
    def remedy(self) -> str:
        """The command that meets it."""
        return f'pip install "{Requirement(self.bound.requirement)}"'


def bounds(catalogues: Catalogues) -> dict[str, BoundEntry]:
    """Every bound, by its id. A broken one is left out with a warning."""
    found: dict[str, BoundEntry] = {}
    for root, package in catalogues.roots.items():
        for path in sorted(Path(root).glob("[!_.]*/_bounds/[!_.]*/__init__.py")):
            library, _, name = path.parts[-4:-1]
            try:
                bound = check_bound(
                    import_from_catalogue(root, package, f"{library}._bounds.{name}").__dict__.get("BOUND")
                )
                if not Requirement(bound.requirement).specifier or Requirement(bound.requirement).extras:
                    raise ValueError('a requirement is a name and its releases, such as "pyarrow<26"')
                for symptom in bound.symptoms:
                    re.compile(symptom.pattern)
            except (Exception, SystemExit) as error:
                warn_once(f"the declaration in {path.parent} is broken: {describe(error)}")
            else:
                key = f"{library}.{name}".lower().replace("-", "_")
                found.setdefault(key, BoundEntry(key, library, os.fspath(path.parent), bound))
    return found
