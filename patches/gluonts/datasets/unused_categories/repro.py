"""Filter one shop out of a long frame whose shops are categories."""

from compatshim.kit.repro import require
import pandas as pd
from gluonts.dataset.pandas import PandasDataset

frame = pd.DataFrame({"shop": pd.Categorical(list("aabb")), "town": pd.Categorical(list("xxyy")), "target": range(4)})
frame.index = pd.to_datetime(["2022-05-01", "2022-05-02"] * 2)
frame = frame[frame["shop"] == "b"]
dataset = PandasDataset.from_long_dataframe(frame, item_id="shop", static_feature_columns=["town"], freq="D")
found = [(entry["item_id"], list(entry["target"]), list(entry["feat_static_cat"])) for entry in dataset]
require(found == [("b", [2, 3], [1])], f"the series are {found}")
require(list(frame["shop"].cat.categories) == ["a", "b"], "the frame lost a category")
