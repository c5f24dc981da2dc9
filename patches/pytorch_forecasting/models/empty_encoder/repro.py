"""Forecast a sample without history alone, and beside one that has some."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales(range(2), 12), min_encoder_length=0)
model, collate = tft(data).eval(), data.to_dataloader().collate_fn
empty = [sample for sample in map(data.__getitem__, range(len(data))) if sample[0]["encoder_length"] == 0][-1]
alone, beside = (model(collate(batch)[0])["prediction"][-1] for batch in ([empty], [data[0], empty]))
require(beside.allclose(alone, atol=1e-4), f"its forecast moves by {(beside - alone).abs().max()} in a batch")
