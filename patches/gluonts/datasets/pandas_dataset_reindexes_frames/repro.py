"""Read a dataset twice, and look at its frame again. The newest row comes first."""

from compatshim.kit.repro import require
import pandas as pd
from gluonts.dataset.pandas import PandasDataset

frame = pd.DataFrame({"day": ["2022-05-03", "2022-05-02", "2022-05-01"], "target": [3.0, 2.0, 1.0]})
dataset = PandasDataset({"a": frame}, timestamp="day", freq="D")
for _ in range(2):
    entries = [(str(entry["start"]), list(entry["target"])) for entry in dataset]
    require(entries == [("2022-05-01", [1, 2, 3])], f"the series is wrong: {entries}")
rows = list(frame["target"].items())
require(rows == [(0, 3), (1, 2), (2, 1)], f"the frame was changed: {rows}")
