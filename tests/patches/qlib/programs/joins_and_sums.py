"""Joins loaders that share no column, and reduces each day and each stock to one row.

Patches: qlib.nested_loader_columns qlib.added_group_level
Needs: pandas<3
"""

from observed import report
from qlib.data.dataset.loader import NestedDataLoader, StaticDataLoader
from qlib.utils.paral import datetime_groupby_apply
from qlib.utils.resam import resam_ts_data
from qlib_setup import table

frame = table(2)
report(NestedDataLoader([StaticDataLoader(frame[["feature"]]), StaticDataLoader(frame[["label"]])]).load())
label = frame["label", "y"]
report(
    datetime_groupby_apply(label, lambda day: day.sum(), n_jobs=1),
    datetime_groupby_apply(label, n_jobs=1, apply_func="mean"),
)
report([resam_ts_data(label, "2020-01-03", "2020-01-09", method) for method in ("last", sum, None)])
