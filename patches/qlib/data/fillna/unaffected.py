"""Fills the gaps in a frame of one type, and then clips it in place through `values`.

Needs: pandas<3
"""

import numpy as np
from observed import report
from qlib.data.dataset.processor import Fillna, Processor
from qlib_setup import table


class Clip(Processor):
    def __call__(self, df):
        np.clip(df.values, -1, 1, out=df.values)
        return df


frame = table()
frame.values[::7] = np.nan
report(Clip()(Fillna("feature", fill_value=0.5)(frame)))
