from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS
from .._fitted import LOADING_SYMBOLS, TARGETS

PATCH = Patch(
    summary=(
        "If two of NestedDataLoader's loaders share a column, its whole group is silently renamed, as label_x and "
        "label_y."
    ),
    cause="It merges their frames, and pandas adds suffixes to the names that both have.",
    change=(
        "A newly built loader keeps the later of the two columns, under its own name, as 0.9.7 does. A loader or a "
        "model from without the patch keeps the old columns, also in a dataset that is built anew."
    ),
    workaround=(
        "Delete code that uses or renames the _x and _y columns, and retrain the models that were fed them. If it "
        "stays, it gets an error that names this patch."
    ),
    targets=[
        "qlib.data.dataset.loader",
        Target("qlib.data.dataset.processor", "check_groups"),
        Target("qlib.data.dataset.utils", "check_groups"),
        *TARGETS,
    ],
    symbols=[
        "NestedDataLoader.__init__",
        "NestedDataLoader.load",
        "qlib.data.dataset.loader.pd",
        "qlib.data.dataset.processor.get_group_columns",
        "qlib.data.dataset.utils.fetch_df_by_col",
        *LOADING_SYMBOLS,
    ],
    calls=["NestedDataLoader.load"],
    gates=[Gate(BACKPORTS, fixed="0.9.7")],
    reproducer=Reproducer(fails_with=[r"the columns are .*label_x"]),
    kind="silent",
    changes_weights=True,
    upstream=["https://github.com/microsoft/qlib/pull/1904"],
)
