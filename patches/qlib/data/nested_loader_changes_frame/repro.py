"""Join two frames that both have a label, and look at the first again."""

from compatshim.kit.repro import require
import pandas as pd
from qlib.data.dataset.loader import NestedDataLoader, StaticDataLoader

index = pd.MultiIndex.from_product([pd.date_range("2022-01-03", periods=2), ["A"]], names=["datetime", "instrument"])
first, second = pd.DataFrame({"x": 1.0, "label": 2.0}, index), pd.DataFrame({"label": 3.0}, index)
NestedDataLoader([StaticDataLoader(first), StaticDataLoader(second)]).load()
require(list(first) == ["x", "label"], f"the first frame is left with {list(first)}")
