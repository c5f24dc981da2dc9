"""Builds a subclass of PandasDataset from a long frame with categorical items, by position and by name.

Patches: gluonts.long_frame_mutated gluonts.unused_categories
Strikes: gluonts.long_frame_mutated
Needs: gluonts>=0.14,<0.16.1
"""

import pandas as pd
from gluonts.dataset.pandas import PandasDataset
from observed import report


class Shops(PandasDataset):
    pass


frame = pd.DataFrame({"shop": pd.Categorical(list("bbaa"), ["b", "a"]), "size": [5, 5, 7, 7], "target": range(4)})
frame["day"] = ["2022-05-02", "2022-05-01"] * 2
for dataset in (
    Shops.from_long_dataframe(frame.copy(), "shop", "day", ["size"], freq="D"),
    Shops.from_long_dataframe(item_id="shop", dataframe=frame.set_index("day"), freq="D"),
):
    report(type(dataset).__name__, list(dataset))
