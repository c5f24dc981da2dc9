from compatshim import Gate, Patch, Reproducer, Target

from ... import GLUONTS

PATCH = Patch(
    summary="LagTST sees the newest value of a series only through its scaler.",
    cause=(
        "It counts lag 1 back from the last observed step. Its documentation feeds it the steps before the forecast, "
        "and in DeepAR the same lags_seq reaches the newest value."
    ),
    change=(
        "Where the lags start at 1, as the default ones do, adds lag 0. serialize writes that into the settings, so "
        "its folder loads anywhere. Older weights keep their lags."
    ),
    workaround="Retrain. A lags_seq with 0 in it may stay, and so may code that lowers a built network's lags by one.",
    targets=["gluonts.torch.model.lag_tst.module", Target("gluonts.torch.model.predictor", "save_settings")],
    symbols=[
        "LagTSTModel.__init__",
        "LagTSTModel.__setattr__",
        "LagTSTModel.__setstate__",
        "LagTSTModel._load_from_state_dict",
        "LagTSTModel._save_to_state_dict",
        "PyTorchPredictor.serialize",
    ],
    calls=["LagTSTEstimator.train", "LagTSTModel"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["the forecast ignores the newest value"]),
    kind="silent",
    changes_weights=True,
)
