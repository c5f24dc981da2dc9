from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

_MODELS = {
    "d_linear": "DLinear",
    "deepar": "DeepAR",
    "i_transformer": "ITransformer",
    "lag_tst": "LagTST",
    "patch_tst": "PatchTST",
    "tide": "TiDE",
}

PATCH = Patch(
    summary=(
        "With a Gamma or Beta output, the padding of a short series counts as half observed. That distorts its scale, "
        "and DeepAR learns to forecast the padding."
    ),
    cause=(
        "The splitter pads every field with the output's 0.5, the indicator of observed values too. With the other "
        "outputs, padding is unobserved."
    ),
    change=(
        "The torch networks take that padding as unobserved. A model with scaling that was trained on padding then "
        "loads only with the patch. An older one keeps the bug."
    ),
    workaround="Retrain. A transformation of your own that clears the indicator may stay.",
    targets=[f"gluonts.torch.model.{name}.module" for name in _MODELS],
    symbols=[
        *(
            f"{name}Model.{method}"
            for name in _MODELS.values()
            for method in ("__init__", "__reduce_ex__", "_load_from_state_dict", "_save_to_state_dict")
        ),
        *(f"{name}Model.forward" for name in _MODELS.values() if name != "DeepAR"),
        "DeepARModel.loss",
        "DeepARModel.prepare_rnn_input",
    ],
    calls=["PyTorchLightningEstimator.train", "PyTorchPredictor.predict"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["a series of hundreds has the scale"]),
    kind="silent",
    changes_weights=True,
)
