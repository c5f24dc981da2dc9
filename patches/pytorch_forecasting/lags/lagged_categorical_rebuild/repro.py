"""Build a second dataset from one that lags a categorical."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales([0]).assign(offer=["a", "b", "c"] * 10)
first = dataset(frame, time_varying_known_categoricals=["offer"], lags={"offer": [1]})
second = first.from_dataset(first, frame)
codes = second[0][0]["x_cat"][:3, second.flat_categoricals.index("offer_lagged_by_1")].tolist()
require(codes == [0, 1, 2] and second.flat_categoricals == first.flat_categoricals, f"the lag holds {codes}")
