from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS, BASE_MODEL_MODULES

PATCH = Patch(
    summary="TemporalFusionTransformer, NHiTS and TiDEModel can't be built with lags of a categorical.",
    cause="from_dataset makes embeddings for the columns that have an encoder, and a lag borrows that of its source.",
    change="Gives each such lag an embedding of its own, of the same size as its source's.",
    workaround="Entries for the lags in embedding_sizes may stay, and are used.",
    targets=BASE_MODEL_MODULES,
    symbols=["BaseModel.from_dataset"],
    calls=["TemporalFusionTransformer.from_dataset", "NHiTS.from_dataset", "TiDEModel.from_dataset"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(
            r"KeyError: '.+_lagged_by_\d+'",
            frames=["models/temporal_fusion_transformer/", "models/nhits/", "models/tide/"],
        )
    ],
    kind="crash",
)
