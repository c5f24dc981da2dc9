"""Ask what a store would sell if its area were 5."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales([0]).assign(area=2.0), static_reals=["area"], scalers={"area": None})
data.set_overwrite_values(5.0, "area")
area = data[0][0]["x_cont"][:, data.reals.index("area")]
require((area == 5).all(), f"the model still gets the old area: {area}")
