from compatshim import Gate, Patch, Reproducer

from .. import BACKPORTS

PATCH = Patch(
    summary=(
        "TimeSeriesDataSet stores its fitted scalers and encoders in the dicts that you pass, so a second dataset "
        "silently gets the first one's fits."
    ),
    cause="It keeps a non-empty scalers or categorical_encoders as it is, fits its members, and adds its own.",
    change=(
        "Hands it deep copies, as 1.2 does. It is opt-in, because a script may pass one dict to two datasets to share "
        "the fits, or read the fits from it."
    ),
    workaround=(
        "Delete the deepcopy of those dicts. If it stays, it does no harm. Share fits with from_dataset, and read "
        "them from get_parameters()."
    ),
    targets=["pytorch_forecasting.data.timeseries"],
    gates=[Gate(BACKPORTS, fixed="1.2")],
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/1699"],
    reproducer=Reproducer(fails_with=["the second dataset has the first one's fits"]),
    kind="silent",
    default=False,
)
