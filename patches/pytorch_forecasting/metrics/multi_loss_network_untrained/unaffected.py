"""Has a network in the loss of one target, and a frozen one in that of two."""

from observed import report
from pytorch_forecasting.metrics import ImplicitQuantileNetworkDistributionLoss

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

frame = sales([0], 12).assign(z=lambda table: table["y"] * 2)
for target in ("y", ["y", "z"]):
    loss = ImplicitQuantileNetworkDistributionLoss().requires_grad_(target == "y")
    report(tft(dataset(frame, target=target), loss=loss))
