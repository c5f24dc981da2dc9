from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "The time-series GATs attends across the days of one stock, later days too, and not across the stocks of one "
        "day."
    ),
    cause="DailyBatchSampler takes runs of consecutive rows, and TSDataSampler sorts its rows by stock.",
    change=(
        "Sorts the sampler's data by day. A GATs that is fitted on that loads only with the patch, and an older one "
        "keeps its batches."
    ),
    workaround=(
        "Retrain. A sampler of your own may stay. Read get_index() after you build DailyBatchSampler, not before."
    ),
    targets=["qlib.contrib.model.pytorch_gats_ts"],
    symbols=["DailyBatchSampler.__init__", "GATs.__init__", "GATs.train_epoch", "GATs.predict"],
    calls=["GATs.fit", "GATs.predict", "DailyBatchSampler"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the batches hold the days"]),
    upstream=["https://github.com/microsoft/qlib/issues/2319"],
    kind="silent",
    changes_weights=True,
)
