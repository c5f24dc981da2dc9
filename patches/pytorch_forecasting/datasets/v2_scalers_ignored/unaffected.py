"""Trains without scalers, and only forecasts with one.

Needs: pytorch-forecasting>=1.4
"""

from observed import report
from pytorch_forecasting.data.data_module import EncoderDecoderTimeSeriesDataModule
from pytorch_forecasting.data.timeseries import TimeSeries
from sklearn.preprocessing import StandardScaler

from compatshim.patches.pytorch_forecasting._toy import sales

frame = sales(range(3), 8).assign(store=lambda table: table["store"].str[1:].astype(int))
series = TimeSeries(frame, time="t", target="y", group=["store"], num=["price"], known=["price"])
for stage, loader, scaler in (("fit", "train", None), ("predict", "predict", StandardScaler())):
    module = EncoderDecoderTimeSeriesDataModule(series, max_encoder_length=4, scalers={"price": scaler})
    module.setup(stage)
    report(next(iter(getattr(module, f"{loader}_dataloader")()))[0]["encoder_cont"])
