"""Ask the v2 data module to standardise prices near 100."""

from compatshim.kit.repro import require
import importlib.util
from compatshim.patches.pytorch_forecasting._toy import sales
from sklearn.preprocessing import StandardScaler

if importlib.util.find_spec("pytorch_forecasting.data.data_module"):
    from pytorch_forecasting.data.data_module import EncoderDecoderTimeSeriesDataModule
    from pytorch_forecasting.data.timeseries import TimeSeries

    frame = sales(range(100, 103), 8).assign(store=lambda table: table["store"].str[1:].astype(int))
    series = TimeSeries(frame, time="t", target="y", group=["store"], num=["price"], known=["price"])
    module = EncoderDecoderTimeSeriesDataModule(series, max_encoder_length=4, scalers={"price": StandardScaler()})
    module.setup("fit")
    try:
        largest = next(iter(module.train_dataloader()))[0]["encoder_cont"].max()
    except ValueError as error:
        require("Scale those columns" in str(error), str(error))
    else:
        require(largest < 5, f"a scaled price is {largest}")
