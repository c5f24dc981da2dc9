"""Name the stores in a column of the string dtype, as convert_dtypes gives."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales(range(2)).astype({"store": "string"}))
codes = [data[index][0]["x_cat"][0].item() for index in (0, len(data) - 1)]
require(codes == [0, 1], f"the stores are coded as {codes}")
require(data.decoded_index["store"].unique().tolist() == ["s0", "s1"], "the stores lost their names")
