from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "TimeSeriesDataSet stores its fitted scalers and encoders in the dicts that you pass, so a second dataset "
        "silently gets the first one's fits."
    ),
    cause="It keeps a non-empty scalers or categorical_encoders as it is, fits its members, and adds its own.",
    change=(
        "A later dataset of other series gets fits of its own. One with predict_mode or min_prediction_idx still "
        "shares the latest fits, which your dicts still show. Where either may be meant, as on other rows of the "
        "same series, it is an error. So is giving a dataset with its own fits to a model that has the first one's."
    ),
    workaround=(
        "A deepcopy of those dicts before their first use may stay. To share fits with a dataset of other series, "
        "use from_dataset."
    ),
    targets=["pytorch_forecasting.data.timeseries", Target("pytorch_forecasting.models.base_model", "check_loaders")],
    symbols=["TimeSeriesDataSet.__init__", "_*Loop.setup_data", "lightning.pytorch.loops.*._request_dataloader"],
    calls=["TimeSeriesDataSet"],
    gates=[Gate(BACKPORTS, fixed="1.2")],
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/1699"],
    reproducer=Reproducer(fails_with=["the second dataset has the first one's fits"]),
    kind="silent",
)
