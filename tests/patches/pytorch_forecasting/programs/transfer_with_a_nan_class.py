"""Uses a model that has a NaN class on a dataset with an encoder of its own.

Patches: pytorch_forecasting.global_embeddings
"""

from _common import QUIET, dataset, tft
from observed import report
from pytorch_forecasting.data import NaNLabelEncoder

old, new = (dataset(stores, categorical_encoders={"store": NaNLabelEncoder(add_nan=True)}) for stores in ("ab", "xy"))
report(tft(old).predict(new, trainer_kwargs=dict(QUIET)))
