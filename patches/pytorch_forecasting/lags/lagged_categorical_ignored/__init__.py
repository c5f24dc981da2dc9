from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS, BASE_MODEL_MODULES

PATCH = Patch(
    summary="DeepAR, RecurrentNetwork and DecoderMLP ignore the lags of a categorical.",
    cause="from_dataset makes embeddings for the columns that have an encoder, and a lag borrows that of its source.",
    change="Gives each such lag an embedding of its own, of the same size as its source's.",
    workaround=(
        "Retrain. A model that is given old weights goes back to the shape that they were trained in. Entries for "
        "the lags in embedding_sizes may stay."
    ),
    targets=BASE_MODEL_MODULES,
    symbols=[
        "BaseModel._load_from_state_dict",
        "BaseModel.from_dataset",
        "_PredictionLoop.setup_data",
        "lightning.pytorch.loops.prediction_loop._request_dataloader",
    ],
    calls=["DeepAR.from_dataset", "RecurrentNetwork.from_dataset", "DecoderMLP.from_dataset"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=["ignores the lag"]),
    kind="silent",
    changes_weights=True,
)
