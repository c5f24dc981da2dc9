"""On which releases the sweep verifies each backport. It follows from the gates, so a new backport needs no entry."""

from packaging.version import Version
from support.catalogue import BACKPORTED, PATCHES

from compatshim._model.gates import AFFECTED, judge

EVERY_RELEASE = {
    "darts": """0.27.0 0.27.1 0.27.2 0.28.0 0.29.0 0.30.0 0.31.0 0.32.0 0.33.0 0.34.0 0.35.0 0.36.0 0.37.0 0.37.1 0.38.0
        0.39.0 0.40.0 0.41.0 0.42.0 0.42.1 0.43.0 0.44.0 0.44.1 0.45.0 0.46.0 0.46.1 0.47.0 0.48.0 0.48.1""",
    "gluonts": "0.14.0 0.14.1 0.14.2 0.14.3 0.14.4 0.15.0 0.15.1 0.16.0 0.16.1 0.16.2 0.16.3 0.17.0",
    "pytorch_forecasting": "1.1.0 1.1.1 1.2.0 1.3.0 1.4.0 1.5.0 1.6.0 1.6.1 1.7.0 1.8.0",
    "qlib": "0.9.6 0.9.7",
}
PACKAGES = {
    "darts": "darts[torch]=={} lightgbm catboost xgboost statsforecast shap",
    "gluonts": "gluonts[torch]=={} matplotlib",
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
FIRST_OF_MIDDLE_AND_LATE = {
    "darts": ("0.34", "0.41"),
    "gluonts": ("0.16", "0.16.3"),
    "pytorch_forecasting": ("1.3", "1.6"),
    "qlib": ("0.9.7", "1"),
}


def affected_releases(patch_id):
    library = patch_id.partition(".")[0]
    gates = PATCHES[patch_id].gates

    def is_affected(release):
        return judge(gates, lambda each: release if each.module == library else "9999").outcome == AFFECTED

    return list(filter(is_affected, EVERY_RELEASE[library].split()))


def releases_to_try(patch_id):
    """The first and the last that have the bug, their neighbours that don't, and the newest."""
    every, affected = EVERY_RELEASE[patch_id.partition(".")[0]].split(), affected_releases(patch_id)
    steps = [pair for pair in zip(every, every[1:]) if (pair[0] in affected) != (pair[1] in affected)]
    return {affected[0], every[-1], *(release for pair in steps for release in pair)}


def cells():
    """The fields of each Cell."""
    for library, releases in EVERY_RELEASE.items():
        wanted = {key: releases_to_try(key) for key in BACKPORTED if key.startswith(f"{library}.")}
        for release in releases.split():
            era = sum(Version(release) >= Version(first) for first in FIRST_OF_MIDDLE_AND_LATE[library])
            day, overrides = (EARLY, MIDDLE, LATE)[era]
            if patch_ids := [key for key in wanted if release in wanted[key]]:
                yield PACKAGES[library].format(release), day, " ".join(patch_ids), overrides
