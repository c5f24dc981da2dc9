"""Reduces each day and each stock to one row, or uses a method that never adds a level.

Needs: pandas<3
"""

from observed import report
from qlib.utils.paral import datetime_groupby_apply
from qlib.utils.resam import resam_ts_data
from qlib_setup import table

label = table(2)["label", "y"]
for function in (lambda day: day.sum(), "mean", "cumsum"):
    report(datetime_groupby_apply(label, n_jobs=1, apply_func=function))
report([resam_ts_data(label, "2020-01-03", "2020-01-09", method) for method in ("last", "cumsum", sum, None)])
