"""Read two shops' sales from a CSV file, and send one series through JSON."""

from pathlib import Path

from compatshim.kit.repro import require
import pandas as pd
from darts import TimeSeries

rows = [f"2020-01-0{day},{shop},{day * shop}" for shop in (1, 2) for day in (1, 2, 3)]
Path("sales.csv").write_text("\n".join(["day,shop,sales", *rows]))
first = TimeSeries.from_csv("sales.csv", time_col="day", value_cols="sales", nrows=3)
_, second = TimeSeries.from_group_dataframe(pd.read_csv("sales.csv"), "shop", "day", "sales")
for series, values in ((first, [1, 2, 3]), (second, [2, 4, 6]), (TimeSeries.from_json(first.to_json()), [1, 2, 3])):
    require(series.values()[:, 0].tolist() == values and series.end_time() == pd.Timestamp("2020-01-03"), "misread")
