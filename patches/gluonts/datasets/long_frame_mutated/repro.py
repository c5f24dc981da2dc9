"""Make a dataset from a long frame, and look at the frame again."""

from compatshim.kit.repro import require
import pandas as pd
from gluonts.dataset.pandas import PandasDataset

frame = pd.DataFrame({"shop": list("aabb"), "day": ["2022-05-01", "2022-05-02"] * 2, "target": [1.0, 2.0, 3.0, 4.0]})
dataset = PandasDataset.from_long_dataframe(frame, item_id="shop", timestamp="day", freq="D")
require([list(entry["target"]) for entry in dataset] == [[1, 2], [3, 4]], "the series are wrong")
require(list(frame.index) == [0, 1, 2, 3], f"the frame lost its row numbers: {frame.index}")
