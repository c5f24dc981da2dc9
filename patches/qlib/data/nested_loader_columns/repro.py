"""Join two loaders that each bring a feature and the same label."""

from compatshim.kit.repro import require
import pandas as pd
from qlib.data.dataset.loader import NestedDataLoader, StaticDataLoader

index = pd.MultiIndex.from_tuples([(pd.Timestamp("2022-01-03"), "A")], names=["datetime", "instrument"])
first = pd.DataFrame({("feature", "a"): 1, ("label", "y"): 2}, index)
second = pd.DataFrame({("feature", "b"): 3, ("label", "y"): 4}, index)
row = NestedDataLoader([StaticDataLoader(first), StaticDataLoader(second)]).load().iloc[0].to_dict()
require(row == {("feature", "a"): 1, ("feature", "b"): 3, ("label", "y"): 4}, f"the columns are {row}")
