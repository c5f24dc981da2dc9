from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="With HashStockFormat, every segment has all days, so a model trains on its test set.",
    cause="The storage ignores a selector of dates. The same handler without that processor obeys it.",
    change="Selects the dates from each stock.",
    workaround="Retrain. Cutting the dates yourself may stay.",
    targets=["qlib.data.dataset.storage"],
    symbols=["HashingStockStorage._fetch_hash_df_by_stock"],
    calls=["HashStockFormat", "DatasetH.prepare", "DataHandlerLP.fetch"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the segment of two days has"]),
    kind="silent",
)
