"""Joins loaders that share a group, but no column."""

from observed import report
from qlib.data.dataset.loader import NestedDataLoader, StaticDataLoader
from qlib_setup import table

frame = table(2)
report(NestedDataLoader([StaticDataLoader(frame.iloc[:, :1]), StaticDataLoader(frame.iloc[:, 1:])]).load())
