from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="create_lagged_component_names and lagged_label_names give no labels when lags=None.",
    cause="darts names the labels only while it names the target's own lags.",
    change="Names the labels whenever there is a target.",
    workaround="Delete code that appends the labels' names itself. If it stays, they appear twice.",
    targets=["darts.utils.data.tabularization", Target("darts.models.forecasting.regression_model", "watch_models")],
    symbols=[
        "RegressionModel.fit",
        "RegressionModel.lagged_label_names",
        "darts.utils.data.tabularization.create_lagged_component_names",
    ],
    calls=["create_lagged_component_names", "RegressionModel.lagged_label_names"],
    gates=[Gate(BACKPORTS, fixed="0.32")],
    reproducer=Reproducer(fails_with=["the labels are named"]),
    upstream=["https://github.com/unit8co/darts/pull/2576"],
    kind="silent",
)
