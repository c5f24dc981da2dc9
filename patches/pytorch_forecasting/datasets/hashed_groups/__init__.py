from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="The experimental TimeSeries gives a series another group number in each process.",
    cause="The number is the hash of a string, which Python salts.",
    change=(
        "Numbers the series from 0, in the dataset's order, as 1.8 does. Under PYTHONHASHSEED=0 the hash has no "
        "salt, and stays."
    ),
    workaround=(
        "Code that finds a series by the hash of its name needs PYTHONHASHSEED=0, or must use the series' position. "
        "So must code that compares the numbers of datasets with different series."
    ),
    targets=["pytorch_forecasting.data.timeseries._timeseries_v2"],
    symbols=["TimeSeries.__getitem__"],
    calls=["TimeSeries.__getitem__"],
    gates=[Gate(BACKPORTS, since="1.4", fixed="1.8")],
    reproducer=Reproducer(fails_with=["the series are numbered"]),
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/2294",
        "https://github.com/sktime/pytorch-forecasting/issues/2293",
    ],
    kind="silent",
)
