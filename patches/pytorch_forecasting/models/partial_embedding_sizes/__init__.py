from compatshim import Gate, Patch, Reproducer

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        "If embedding_sizes names only some categoricals, DeepAR, RecurrentNetwork and DecoderMLP ignore the others, "
        "and the other models crash."
    ),
    cause="from_dataset merges your sizes into its defaults, and then passes yours alone.",
    change="Gives the others their default sizes.",
    workaround=(
        "Retrain. A model that is given old weights goes back to the shape that they were trained in. To leave a "
        "categorical out, take it out of the dataset's or the model's lists."
    ),
    targets=BASE_MODEL_MODULES,
    symbols=[
        "BaseModel._load_from_state_dict",
        "BaseModel.from_dataset",
        "_PredictionLoop.setup_data",
        "lightning.pytorch.loops.prediction_loop._request_dataloader",
    ],
    calls=["BaseModelWithCovariates.from_dataset", "DeepAR.from_dataset", "RecurrentNetwork.from_dataset"],
    # They give a lag the embedding of its source.
    follows=["pytorch_forecasting.lagged_categorical_embedding", "pytorch_forecasting.lagged_categorical_ignored"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the model embeds only"]),
    kind="silent",
    changes_weights=True,
)
