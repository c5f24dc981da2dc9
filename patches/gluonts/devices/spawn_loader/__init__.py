from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary='With strategy="ddp_spawn", train() ends in "cannot pickle \'generator\' object".',
    cause=(
        "The training loader holds a generator, from Cyclic.stream. A cache holds another, with cache_data=True or "
        "FileDataset(cache=True), and a PandasDataset holds a view of its dict."
    ),
    change=(
        "A stream that has not started pickles as a new one, a cache with the entries that it has read, and the view "
        "as a list. Any other part of the dataset must pickle, and the readers of Arrow and Parquet files don't."
    ),
    workaround='Nothing. strategy="ddp" and "ddp_fork" pickle no loader.',
    targets=["gluonts.itertools"],
    symbols=["Cached.__copy__", "Cached.__reduce_ex__", "Cyclic.stream", "StarMap.__copy__", "StarMap.__reduce_ex__"],
    calls=[
        "PyTorchLightningEstimator.train",
        "PyTorchLightningEstimator.train_model",
        "PyTorchLightningEstimator.train_from",
    ],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(
            r"cannot pickle 'generator' object", frames=["lightning/pytorch/strategies/launchers/", "gluonts/torch/"]
        )
    ],
    reproducer=Reproducer(fails_with=["cannot pickle .generator. object"]),
    kind="crash",
)
