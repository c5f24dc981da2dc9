from compatshim import Library

from .._tested import NEWEST_TESTED, RELEASES

QLIB = Library(
    "qlib",
    distributions=["pyqlib"],
    tested=NEWEST_TESTED["qlib"],
    preload=["torch", "pandas", "mlflow", "sklearn.linear_model"],
    models=["qlib.workflow", "qlib.backtest", "qlib.contrib.model.*", "qlib.contrib.report.analysis_*"],
    releases=RELEASES["qlib"],
)
BACKPORTS = QLIB._replace(oldest="0.9.6")
"""The library, for the gate of a backported fix. Older releases were not examined."""
