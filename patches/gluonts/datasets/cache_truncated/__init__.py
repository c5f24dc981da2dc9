from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="With cache_data=True, validation only covers the batches that the sanity check read.",
    cause="Cached takes whatever its first pass read for the whole dataset, even if that pass stopped early.",
    change="Keeps a pass only once it has reached the end.",
    workaround="Delete num_sanity_val_steps=0, if this was its only purpose. If it stays, it does no harm.",
    targets=["gluonts.itertools"],
    symbols=["Cached.__iter__"],
    calls=[
        "Cached.__iter__",
        "FileDataset",
        "PyTorchLightningEstimator.train",
        "PyTorchLightningEstimator.train_model",
    ],
    gates=[Gate(BACKPORTS, fixed="0.14.2")],
    upstream=["https://github.com/awslabs/gluonts/pull/3060"],
    reproducer=Reproducer(fails_with=["the cache holds only"]),
    kind="silent",
)
