"""Interprets padded encoders, whose real steps all get some attention."""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales([0], 12), min_encoder_length=4)
model = tft(data).eval()
out = model(next(iter(data.to_dataloader(train=False)))[0])
report([model.interpret_output(out, reduction, 2) for reduction in ("none", "sum", "mean")])
