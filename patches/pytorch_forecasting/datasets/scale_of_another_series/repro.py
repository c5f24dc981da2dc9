"""Let the stores' encoder take unknown stores. Their sales lie near 2, 12 and 22."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting.data import GroupNormalizer, NaNLabelEncoder

encoders, normalizer = {"store": NaNLabelEncoder(add_nan=True)}, GroupNormalizer(groups=["store"])
data = dataset(sales(range(3)), categorical_encoders=encoders, target_normalizer=normalizer, predict_mode=True)
centres = [round(float(data[index][0]["target_scale"][0])) for index in range(3)]
require(centres == [2, 12, 22], f"the forecasts are centred on {centres}")
