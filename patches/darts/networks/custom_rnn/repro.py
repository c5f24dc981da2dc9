"""Train a module of one's own that is the same as darts' GRU."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.darts._toy import waves
from darts.models import RNNModel
from darts.models.forecasting.rnn_model import _RNNModule


class Own(_RNNModule):  # type: ignore[misc]
    def __init__(self, name: str = "", **options: object) -> None:
        super().__init__(name="GRU", **options)


(series,) = waves(1)
own, builtin = (
    RNNModel(4, kind, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET)).fit(series) for kind in (Own, "GRU")
)
require(type(own.model) is Own and own.predict(2) == builtin.predict(2), "the two networks differ")
