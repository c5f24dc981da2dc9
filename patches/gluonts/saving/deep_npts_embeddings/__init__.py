from compatshim import Gate, Patch, Reproducer, Target

from ... import GLUONTS

PATCH = Patch(
    summary="DeepNPTS never trains or saves its embeddings, so a loaded predictor forecasts otherwise.",
    cause=(
        "They are in a plain list, where torch doesn't find them, and each load draws new ones. The other models' "
        "embeddings are trained and saved."
    ),
    change=(
        "Saves and loads them, and trains them if there is more than one category. Such weights load only with the "
        "patch. Without categories, serialize's folder loads anywhere, and forecasts the same to rounding. Older "
        "weights lack the embeddings, and get random ones as before, with a warning."
    ),
    workaround=(
        "Retrain what was saved with serialize. Pickling the predictor may stay, and so may a ModuleList of your own. "
        "Delete code that hands the embeddings to an optimizer, which would now get them twice."
    ),
    targets=["gluonts.torch.model.deep_npts._network", Target("gluonts.torch.model.predictor", "save_constants")],
    symbols=[
        "DeepNPTSNetwork._load_from_state_dict",
        "FeatureEmbedder.__init__",
        "FeatureEmbedder.__setattr__",
        "FeatureEmbedder._load_from_state_dict",
        "FeatureEmbedder._save_to_state_dict",
        "PyTorchPredictor.serialize",
    ],
    calls=["DeepNPTSEstimator.train", "PyTorchPredictor.serialize"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["the loaded network has other embeddings"]),
    kind="silent",
)
