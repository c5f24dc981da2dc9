from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS, BASE_MODEL_MODULES

PATCH = Patch(
    summary="DeepAR, RecurrentNetwork and DecoderMLP ignore the lags of a categorical.",
    cause="from_dataset makes embeddings for the columns that have an encoder, and a lag borrows that of its source.",
    change="Gives each such lag an embedding of its own, of the same size as its source's.",
    workaround=(
        "Retrain. load_from_checkpoint still builds an old model as it was, but its weights no longer fit one from "
        "from_dataset. Entries for the lags in embedding_sizes may stay."
    ),
    targets=BASE_MODEL_MODULES,
    symbols=["BaseModel.from_dataset"],
    calls=["DeepAR.from_dataset", "RecurrentNetwork.from_dataset", "DecoderMLP.from_dataset"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=["ignores the lag"]),
    kind="silent",
    default=False,
    changes_weights=True,
    speaks_when_off=True,
)
