from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._fitted import LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary=(
        "A regression model whose lags_future_covariates are all positive can be fitted and backtested on the wrong"
        " rows."
    ),
    cause=(
        "If the covariates start at or after the first target time, darts reads them from their first row, whatever"
        " the lags are."
    ),
    change=(
        "Reads the rows that the lags name. A model fitted before keeps the results of predict, but has learnt from"
        " shifted rows, so refit it."
    ),
    workaround="Delete your code that trims or pads the covariates. If it stays, it does no harm.",
    targets=["darts.utils.data.tabularization", *LEARNERS],
    symbols=["darts.utils.data.tabularization._create_lagged_data_by_moving_window", *LEARNER_SYMBOLS],
    calls=[
        "RegressionModel.fit",
        "RegressionModel.historical_forecasts",
        "create_lagged_training_data",
        "create_lagged_prediction_data",
    ],
    gates=[Gate(BACKPORTS, fixed="0.28")],
    upstream=["https://github.com/unit8co/darts/pull/2176"],
    reproducer=Reproducer(fails_with=["the forecast is"]),
    kind="silent",
    changes_features=True,
)
