from compatshim import Gate, Patch, Reproducer

from ... import PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        "MASE is too large by n / (n - 1), where n is a sample's length. It is the default loss of NBeats and NHiTS."
    ),
    cause="It divides the sum of n - 1 differences by n. Its documentation gives their mean.",
    change="Divides by n - 1.",
    workaround="Delete the factor by which you correct it. If it stays, the score is too small.",
    targets=["pytorch_forecasting.metrics.point"],
    symbols=["MASE.calculate_scaling"],
    calls=["MASE", "Trainer.fit", "Trainer.validate"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"MASE is"]),
    kind="silent",
)
