from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With predict_likelihood_parameters, a regression model's backtest without retraining renames the static "
        "covariates' rows of the series that it is given."
    ),
    cause="The forecasts share that frame, and name its rows after their own components. predict leaves it alone.",
    change="Gives the forecasts their own frame.",
    workaround="Passing a copy may stay.",
    targets=["darts.models.forecasting.sklearn_model"],
    symbols=["SKLearnModel._optimized_historical_forecasts"],
    calls=["SKLearnModel.historical_forecasts", "SKLearnModel.backtest", "SKLearnModel.residuals"],
    gates=[Gate(BACKPORTS, since="0.36")],
    reproducer=Reproducer(fails_with=[r"the source's rows are now"]),
    kind="silent",
)
