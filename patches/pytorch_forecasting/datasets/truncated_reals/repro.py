"""Leave the time index and a price unscaled, in training and in prediction."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales([0]).assign(price=0.75)
training = dataset(frame, time_varying_known_reals=["t", "price"], scalers={"t": None, "price": None})
for data in (training, training.from_dataset(training, frame, predict=True)):
    price = data[0][0]["x_cont"][0, data.reals.index("price")].item()
    require(price == 0.75, f"a price of 0.75 reaches the model as {price}")
