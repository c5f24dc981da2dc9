from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "If two of NestedDataLoader's loaders share a column, its whole group is silently renamed, as label_x and "
        "label_y."
    ),
    cause="It merges their frames, and pandas adds suffixes to the names that both have.",
    change="A newly built loader keeps the later of the two columns, under its own name, as 0.9.7 does.",
    workaround=(
        "Delete code that uses or renames the _x and _y columns, which are gone, and retrain the models that were fed "
        "them."
    ),
    targets=["qlib.data.dataset.loader"],
    symbols=["NestedDataLoader.__init__", "NestedDataLoader.load", "qlib.data.dataset.loader.pd"],
    calls=["NestedDataLoader.load"],
    gates=[Gate(BACKPORTS, fixed="0.9.7")],
    reproducer=Reproducer(fails_with=[r"the columns are .*label_x"]),
    kind="silent",
    changes_weights=True,
    upstream=["https://github.com/microsoft/qlib/pull/1904"],
)
