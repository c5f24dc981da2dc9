"""Fill a gap in the price with 5, and compare with a table that has that row."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting.data import EncoderNormalizer

frame = sales([1], 12)
frame.loc[4, "price"] = 5.0
options = {"allow_missing_timesteps": True, "constant_fill_strategy": {"price": 5.0}}
whole, filled = (
    dataset(rows, scalers={"price": EncoderNormalizer().fit(frame["price"])}, **options)[0][0]["x_cont"][:, 0]
    for rows in (frame, frame.drop(index=4))
)
require(filled.allclose(whole), f"a gap differs from a row of the constant: {filled} and {whole}")
