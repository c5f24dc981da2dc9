from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="PandasDataset.from_long_dataframe fails if a categorical item_id has a category without rows.",
    cause="Each unused category becomes an empty series, which has no start.",
    change="Leaves those categories out. The codes of static features stay as they are.",
    workaround="Delete remove_unused_categories() on the item column. If it stays, it does no harm.",
    targets=["gluonts.dataset.pandas"],
    symbols=["PandasDataset.from_long_dataframe"],
    calls=["PandasDataset.from_long_dataframe"],
    gates=[Gate(BACKPORTS, fixed="0.16.1")],
    symptoms=[
        Symptom(r"IndexError: index 0 is out of bounds for axis 0 with size 0", frames=["gluonts/dataset/pandas.py"])
    ],
    upstream=["https://github.com/awslabs/gluonts/pull/3254"],
    kind="crash",
)
