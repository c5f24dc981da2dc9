"""Plots point forecasts of one and of several steps, on its own axes and on the library's.

Needs: pytorch-forecasting>=1.1,<1.4 matplotlib
"""

import matplotlib
from observed import report
from pytorch_forecasting.metrics import MAE
from pytorch_forecasting_setup import dataset, tft

matplotlib.use("agg")
from matplotlib import pyplot

for horizon in (1, 3):
    data = dataset(max_prediction_length=horizon)
    batch, _ = next(iter(data.to_dataloader(False, 2)))
    model, own = tft(data, loss=MAE()).eval(), pyplot.subplots()[1]
    out = model(batch)
    for figure in (model.plot_prediction(batch, out, 1, False, False, True, own), model.plot_prediction(batch, out, 0)):
        report([[line.get_xydata() for line in axes.lines] for axes in figure.axes])
    report("errorbar" in vars(own), pyplot.get_fignums())
