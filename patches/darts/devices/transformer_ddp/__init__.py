from compatshim import Gate, Patch, Symptom

from ... import DARTS

PATCH = Patch(
    summary='TransformerModel.fit on several devices fails: tensors "refer to a single memory location".',
    cause="The positional encoding's buffer has odd strides on its size-1 axis, and DDP can't copy into it.",
    change="Stores that buffer with ordinary strides. Its values, and so the forecasts, stay the same.",
    targets=["darts.models.forecasting.transformer_model"],
    symbols=["TransformerModel._train", "_PositionalEncoding.__init__", "_TransformerModule.setup"],
    calls=["TransformerModel.fit", "TransformerModel.fit_from_dataset"],
    gates=[Gate(DARTS)],
    symptoms=[
        Symptom(
            r"written-to tensor refer to a single memory location",
            frames=["darts/models/", "pytorch_lightning/strategies/ddp.py"],
        )
    ],
    upstream=["https://github.com/unit8co/darts/issues/2631", "https://github.com/unit8co/darts/issues/1989"],
    workaround="Delete broadcast_buffers=False, or your own copy of the buffer. If it stays, it does no harm.",
    kind="crash",
)
