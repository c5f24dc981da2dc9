from compatshim import Gate, Patch, Reproducer, Symptom

from ... import PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        "With a dataset's weight, MASE counts only a batch's first sample if the horizon is 1. Most other horizons "
        "crash."
    ),
    cause="It takes the weights for one for each sample, and the loader gives one for each step, as MAE expects.",
    change="Weights each step.",
    workaround="Weights that you reduce to one for each sample may stay.",
    targets=["pytorch_forecasting.metrics.point"],
    symbols=["MASE.update", "MASE._update_losses_and_lengths"],
    calls=["MASE", "Trainer.fit", "Trainer.validate"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[
        Symptom(
            r"The size of tensor a .* must match the size of tensor b", frames=["pytorch_forecasting/metrics/point.py"]
        )
    ],
    reproducer=Reproducer(fails_with=[r"weights of 1 turn"]),
    kind="silent",
)
