"""On which releases each backport is tried. It follows from the gates, so a new backport needs no entry."""

from collections import Counter
from typing import NamedTuple

from packaging.version import Version

from compatshim._model.partial import decide
from support.catalogue import BACKPORTED, ENTRIES, PATCHES

EVERY_RELEASE = {
    "darts": """0.27.0 0.27.1 0.27.2 0.28.0 0.29.0 0.30.0 0.31.0 0.32.0 0.33.0 0.34.0 0.35.0 0.36.0 0.37.0 0.37.1 0.38.0
        0.39.0 0.40.0 0.41.0 0.42.0 0.42.1 0.43.0 0.44.0 0.44.1 0.45.0 0.46.0 0.46.1 0.47.0 0.48.0 0.48.1""",
    "gluonts": "0.14.0 0.14.1 0.14.2 0.14.3 0.14.4 0.15.0 0.15.1 0.16.0 0.16.1 0.16.2 0.16.3 0.17.0",
    "pytorch_forecasting": "1.1.0 1.1.1 1.2.0 1.3.0 1.4.0 1.5.0 1.6.0 1.6.1 1.7.0 1.8.0",
    "qlib": "0.9.6 0.9.7",
}
PACKAGES = {
    "darts": "darts[torch]=={} lightgbm catboost xgboost statsforecast shap",
    "gluonts": "gluonts[torch]=={} matplotlib xgboost scikit-learn",
    "pytorch_forecasting": "pytorch-forecasting=={} matplotlib",
    "qlib": "pyqlib=={} torch plotly",
}
# These bugs don't depend on other packages, so many releases share one set of them, which makes each install quick.
_COMMON = "torch==2.9.1 lightning==2.5.6 pytorch-lightning==2.5.6 numpy==1.26.4 setuptools<80"
EARLY = (
    "2025-12-01",
    f"{_COMMON} pandas==2.1.4 scikit-learn==1.3.2 scipy==1.11.4 joblib==1.4.2 statsforecast==1.7.8 cvxpy==1.5.4",
)
MIDDLE = "2025-12-01", f"{_COMMON} pandas==2.2.3 scikit-learn==1.6.1"
LATE = "2026-12-24", "torch==2.9.1 lightning==2.6.6 pytorch-lightning==2.6.6 pandas==2.3.3 statsmodels<0.15"
OLDER_LIGHTNING = LATE[0], LATE[1].replace("lightning==2.6.6", "lightning==2.5.6")
EXCEPTIONS = {
    ("darts", "0.40.0"): ("2025-12-26", MIDDLE[1]),  # it came out after its set's day
    ("pytorch_forecasting", "1.6.0"): OLDER_LIGHTNING,  # its usual set would hide a bug
}
FIRST_OF_MIDDLE_AND_LATE = {
    "darts": ("0.34", "0.41"),
    "gluonts": ("0.16", "0.16.3"),
    "pytorch_forecasting": ("1.3", "1.6"),
    "qlib": ("0.9.7", "1"),
}


def affected_releases(patch_id):
    """Those that have the bug, at least with some dependencies."""
    library, gates = ENTRIES[patch_id].library, PATCHES[patch_id].gates

    def is_affected(release):
        return decide(gates, lambda each: [release] * (each.module == library)).passes is not False

    return list(filter(is_affected, EVERY_RELEASE[library].split()))


def releases_to_try(patch_id):
    """The first and the last that have the bug, their neighbours that don't, and the newest."""
    every, affected = EVERY_RELEASE[ENTRIES[patch_id].library].split(), affected_releases(patch_id)
    steps = [pair for pair in zip(every, every[1:]) if (pair[0] in affected) != (pair[1] in affected)]
    return {affected[0], every[-1], *(release for pair in steps for release in pair)}


class Trial(NamedTuple):
    """Some backports to try on one release."""

    library: str
    release: str
    patches: list

    @property
    def era(self):
        return sum(Version(self.release) >= Version(first) for first in FIRST_OF_MIDDLE_AND_LATE[self.library])

    @property
    def environment(self):
        """The packages, the day as of which they are resolved, and the overrides."""
        usual = (EARLY, MIDDLE, LATE)[self.era]
        return PACKAGES[self.library].format(self.release), *EXCEPTIONS.get((self.library, self.release), usual)


def sweep():
    """Each backport on each of its `releases_to_try`."""
    wanted = {key: releases_to_try(key) for key in BACKPORTED}
    for library, releases in EVERY_RELEASE.items():
        for release in releases.split():
            if ids := [key for key in wanted if ENTRIES[key].library == library and release in wanted[key]]:
                yield Trial(library, release, ids)


def cover(tried_elsewhere):
    """Few releases that between them have every bug which no (library, release) in `tried_elsewhere` has."""
    left = {key: [(ENTRIES[key].library, each) for each in affected_releases(key)] for key in BACKPORTED}
    left = {key: releases for key, releases in left.items() if not set(releases) & set(tried_elsewhere)}
    trials = []
    while left:
        ((best, _),) = Counter(each for releases in left.values() for each in releases).most_common(1)
        trials.append(Trial(*best, [key for key in left if best in left[key]]))
        left = {key: releases for key, releases in left.items() if best not in releases}
    return sorted(trials, key=lambda trial: (trial.era, trial.library))
