"""Gives its logger a method for figures, and rebuilds a dataset after taking the lags out of its parameters.

Patches: pytorch_forecasting.logger_without_figures pytorch_forecasting.lagged_categorical_rebuild
Needs: pytorch-forecasting>=1.1,<1.2
"""

from lightning.pytorch import Trainer
from lightning.pytorch.loggers.logger import DummyLogger
from observed import report
from pytorch_forecasting import TimeSeriesDataSet
from pytorch_forecasting_setup import QUIET, sales, tft


class Experiment:
    def add_figure(self, tag, figure, global_step):
        report(tag, global_step)

    def add_embedding(self, weights, **details):
        report(weights, details["tag"])


class Logger(DummyLogger):
    experiment = Experiment()


frame = sales("a", 10).assign(offer=["a", "b"] * 5)
first = TimeSeriesDataSet(
    frame,
    "t",
    "y",
    ["store"],
    max_encoder_length=4,
    max_prediction_length=2,
    time_varying_unknown_reals=["y"],
    time_varying_known_categoricals=["offer"],
    lags={"offer": [1]},
)
data = TimeSeriesDataSet.from_dataset(first, frame, time_varying_known_categoricals=["offer"])
names = ["offer", "offer_lagged_by_1"]
own = {"embedding_sizes": dict.fromkeys(names, (2, 2)), "embedding_labels": dict.fromkeys(names, ("a", "b"))}
model = tft(data, log_interval=1, **own)
Trainer(**{**QUIET, "logger": Logger()}, max_steps=1).fit(model, data.to_dataloader(False, 2))
report(model)
