from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "WaveNet's samples are all one bin too high: by default about 1% of the series' level, and zeros come back "
        "positive."
    ),
    cause=(
        "The classes that it learns count from 1, and they are decoded as counting from 0. So decoding does not "
        "invert encoding."
    ),
    change="Decodes each class as its own bin. Training is the same, so every model is cured.",
    workaround="Delete the offset that you subtract. If it stays, the forecasts are too low.",
    targets=["gluonts.torch.model.wavenet.module"],
    symbols=["WaveNet.__init__", "WaveNet.__setstate__", "LookupValues.forward"],
    calls=["PyTorchPredictor.predict", "WaveNet.forward"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"a constant 5 is forecast as"]),
    kind="silent",
)
