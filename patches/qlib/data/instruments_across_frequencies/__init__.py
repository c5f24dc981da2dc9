from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS
from .._fitted import LOADING_SYMBOLS, TARGETS

PATCH = Patch(
    summary="With a data folder for each frequency, the list of stocks that was read first silently answers for all.",
    cause="It is cached by the market's name alone. Asked first, each frequency gives its own folder's list.",
    change=(
        "Reads each frequency's own list, if it has one. Processors may then see other rows, so a handler that has "
        "any for inference, and a model that is fitted on it, load only with the patch. An older model is stopped "
        "where the rows that it had get other values."
    ),
    workaround='A call of H["i"].clear() between queries may stay.',
    targets=["qlib.data.data", Target("qlib.data.cache", "mend_cache"), *TARGETS],
    symbols=["LocalInstrumentProvider.list_instruments", "DatasetCache.dataset", *LOADING_SYMBOLS],
    calls=["D.list_instruments", "D.features", "QlibDataLoader.load"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the stocks with minutes are"]),
    kind="silent",
    changes_features=True,
)
