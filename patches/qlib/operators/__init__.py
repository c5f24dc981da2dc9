"""The operators of Qlib's expressions."""

from compatshim import Target

TARGETS = [Target("qlib.data.ops"), *(Target(f"qlib.data.{name}", "follow") for name in ("base", "data", "cache"))]
"""For a fix that changes an operator's values. It binds `follow = VALUES.follow`."""
CACHE_SYMBOLS = [
    "ExpressionCache.expression",
    "DatasetCache.dataset",
    "Disk*Cache.update",
    "DiskDatasetCache.gen_dataset_cache",
]
SYMBOLS = [
    "Expression.load",
    "LocalExpressionProvider.expression",
    "DatasetProvider.dataset_processor",
    "ParallelExt.__call__",
    *CACHE_SYMBOLS,
]
CALLS = ["D.features", "QlibDataLoader.load", "DataHandlerLP"]
