from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary=(
        "Without keepdim=True, StdScaler scales each step by another series' mean and deviation if the batch is "
        "square. For most other shapes it fails."
    ),
    cause=(
        "It drops the axis before it subtracts the mean. By its documentation keepdim changes only the shape of the "
        "scale, as it does in MeanScaler."
    ),
    change="Drops the axis afterwards. The built-in models all keep it.",
    workaround="keepdim=True may stay. Retrain a network of your own that was trained on square batches without it.",
    targets=["gluonts.torch.scaler"],
    symbols=["StdScaler.__call__"],
    calls=["StdScaler.__call__"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["the scaled values are"]),
    kind="silent",
    changes_features=True,
    follows=["gluonts.std_scaler_overflow"],
)
