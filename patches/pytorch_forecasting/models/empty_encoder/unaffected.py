"""Has encoders of one step. For DeepAR's LSTM those are empty, but it is given no initial state."""

from observed import report
from pytorch_forecasting import DeepAR

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales(range(2), 12), min_encoder_length=1)
x, _ = next(iter(data.to_dataloader(train=False)))
for model in (tft(data), DeepAR.from_dataset(data)):
    report(model(x)["prediction"], model)
