"""Subclasses PandasDataset, and reads one more column from each frame once that is indexed and sorted.

Patches: gluonts.pandas_dataset_reindexes_frames
Strikes: gluonts.pandas_dataset_reindexes_frames
Needs: gluonts>=0.14
"""

import pickle

import pandas as pd
from gluonts.dataset.pandas import PandasDataset
from observed import report


class Priced(PandasDataset):
    def _pair_to_dataentry(self, item_id, df):
        return {**super()._pair_to_dataentry(item_id, df), "price": df["price"].to_numpy(), "end": df.index[-1]}


frame = pd.DataFrame({"day": ["2022-05-03", "2022-05-01", "2022-05-02"], "target": [3.0, 1, 2], "price": [30, 10, 20]})
data = Priced([frame], timestamp="day", freq="D")
report(list(data), list(pickle.loads(pickle.dumps(data))), b"compatshim" in pickle.dumps(data))
