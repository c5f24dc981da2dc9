"""Which releases the grid runs, and what is known about the differences that it finds."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from packaging.version import Version
from plan import RELEASES, Cell

FIRST = {"darts": "0.27", "pytorch_forecasting": "1.1", "gluonts": "0.14", "qlib": "0.9.6"}
# What a user installs for the tutorials. Only the library is pinned.
PACKAGES = {
    "darts": "darts[torch]=={} lightgbm",
    "pytorch_forecasting": "pytorch-forecasting=={} matplotlib tensorboard",
    "gluonts": "gluonts[torch]=={} matplotlib",
    "qlib": "pyqlib[analysis]=={} torch statsmodels",
}
COMPARED = "darts-0.27.2 darts-0.30.0 darts-0.35.0 pytorch_forecasting-1.1.1 gluonts-0.14.4 qlib-0.9.6 qlib-0.9.7"
"""The releases whose numbers are compared with those on the dependencies of their own date."""
REFERENCE_PINS = {"qlib-0.9.6": "pandas<2 numpy<2 plotly<6"}
"""0.9.6 was already broken on the pandas of its own date."""
OWN_TESTS = "darts-0.27.2 darts-0.30.0 darts-0.35.0 gluonts-0.14.4 gluonts-0.15.1"
"""The releases whose own tests are run."""
TEST_TOOLS = {
    "darts": "pytest pytest-timeout testfixtures",
    "gluonts": "pytest pytest-timeout pip flaky cpflows pyarrow",
}


class Release(NamedTuple):
    library: str
    version: str
    day: str

    @property
    def name(self):
        return f"{self.library}-{self.version}"

    def today(self, extra=""):
        return Cell(f"{PACKAGES[self.library].format(self.version)} {extra}", "", "")

    def on_its_own_date(self, extra=""):
        day = date.fromisoformat(self.day) + timedelta(days=3)
        return self.today(f"{extra} {REFERENCE_PINS.get(self.name, '')}")._replace(day=str(day))


GRID = [
    Release(library, *release.split("@"))
    for library, first in FIRST.items()
    for release in RELEASES[library].split()
    if Version(release.partition("@")[0]) >= Version(first)
]

# A regular expression for "STEP: ERROR", and why that step of a workflow still fails or differs.
# The releases' own tests that fail are listed one by one, in expected_failures.json.
REASONS = {
    r"Safe loading failed as global `sklearn": "darts' own safe loader refuses this model, and says how to allow it",
    r"best_checkpoint: .*model_kwargs field required": "0.17 saves no arguments, so pass model_kwargs",
    r"transformer BoxCox: other numbers": "no patch acts here. SciPy's search for lambda ends elsewhere, by about 0.3%",
    r"statsforecast AutoARIMA: other numbers": "no patch acts here. StatsForecast 2 fits other values, by about 1%",
    r"local FFT: other numbers": "darts.fft_one_step_early corrects them",
    r"signal_quality: other numbers": "qlib.long_average_return corrects them",
    r"model_report: other numbers": "qlib.group_return_drops_worst corrects them",
    r"risk_analysis_graph: other numbers": "qlib.drawdown_from_start corrects them",
    r"The `StatsForecast` module could not be imported": "pyarrow 26 refuses NumPy 1. Only the bound helps",
}
