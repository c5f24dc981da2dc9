"""Ask for the targets too, from uneven batches with several horizons."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales([0], length=16), min_prediction_length=1)
model = tft(data)
whole, batched = (
    model.predict(data, batch_size=size, return_y=True, trainer_kwargs=dict(QUIET))
    for size in (len(data), len(data) - 1)
)
single = model.predict(data, batch_size=1, return_y=True, trainer_kwargs=dict(QUIET))
require(whole.y[0].equal(batched.y[0]) and whole.y[0].equal(single.y[0]), "the targets depend on the batch size")
