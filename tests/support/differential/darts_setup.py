import numpy as np
from darts import TimeSeries
from darts.models import NLinearModel

QUIET = {"accelerator": "cpu", "logger": False, "enable_progress_bar": False, "enable_model_summary": False}
TWO = {**QUIET, "devices": 2, "strategy": "ddp"}


def waves(count, length=24):
    return [TimeSeries.from_values((np.sin(np.arange(length) / 3) + index).astype("float32")) for index in range(count)]


def linear(trainer=QUIET, **options):
    return NLinearModel(6, 2, n_epochs=1, batch_size=4, random_state=0, pl_trainer_kwargs=dict(trainer), **options)
