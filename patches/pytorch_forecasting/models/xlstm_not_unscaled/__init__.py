from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="xLSTMTime's forecasts have a mean of 0 and a deviation of 1 across each batch, whatever the series are.",
    cause=(
        "Its last normalisation runs across the samples, and it never rescales the output, as the other models do. "
        "A batch of one sample crashes."
    ),
    change=(
        "Leaves that normalisation out, and puts the forecast into the series' units. Such a model loads only with the "
        "patch. A model from without the patch stays as it was."
    ),
    workaround=(
        "Retrain. A model whose instance_norm you replace is left alone. If you only rescale the output yourself, "
        "delete that, or it is scaled twice."
    ),
    targets=["pytorch_forecasting.models.xlstm._xlstm"],
    symbols=[
        f"xLSTMTime.{name}" for name in ("__setattr__", "_load_from_state_dict", "_save_to_state_dict", "forward")
    ],
    calls=["xLSTMTime.forward", "xLSTMTime.predict", "Trainer.fit"],
    gates=[Gate(BACKPORTS, since="1.5")],
    reproducer=Reproducer(fails_with=[r"sales near 1000 are forecast as"]),
    kind="silent",
    changes_weights=True,
)
