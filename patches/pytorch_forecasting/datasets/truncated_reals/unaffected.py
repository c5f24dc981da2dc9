"""Leaves the time index and a price unscaled, but lists the price first.

Needs: pytorch-forecasting>=1.3,<1.5
"""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales([0]).assign(price=0.75)
training = dataset(frame, time_varying_known_reals=["price", "t"], scalers={"t": None, "price": None})
report(training[0], training.from_dataset(training, frame, predict=True)[0])
