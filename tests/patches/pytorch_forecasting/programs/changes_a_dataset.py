"""Subclasses, overwrites, copies and pickles a dataset, and clears the cache of one of its properties.

Patches: pytorch_forecasting.dataset_leak pytorch_forecasting.static_real_overwrite
Patches: pytorch_forecasting.string_categoricals
Needs: pytorch-forecasting>=1.1,<1.3
"""

import pickle

from observed import attributes, report
from pytorch_forecasting import TimeSeriesDataSet
from pytorch_forecasting_setup import sales


class Checked(TimeSeriesDataSet):
    def _validate_data(self, data):
        super()._validate_data(data=data)
        report(data.dtypes.astype(str))


frame = sales().assign(area=2.0, note="text").astype({"store": "category", "note": "string"})
data = Checked(
    frame,
    "t",
    "y",
    ["store"],
    max_encoder_length=6,
    static_categoricals=["store"],
    static_reals=["area"],
    time_varying_known_reals=["t"],
    time_varying_unknown_reals=["y"],
    lags={"y": [2]},
)
data.set_overwrite_values(3.0, "t", "encoder")
report(data[0], data.target_names is data.target_names, attributes(data))
data.set_overwrite_values(variable="area", values=5.0, target="all")
TimeSeriesDataSet.max_lag.fget.cache_clear()
for each in (data, pickle.loads(pickle.dumps(data)), data.filter(lambda index: index["store"] == "b")):
    report(each[0], each.max_lag, each.lagged_targets)
