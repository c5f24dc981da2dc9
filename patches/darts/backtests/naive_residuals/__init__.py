from compatshim import Gate, Patch, Symptom, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="residuals crashes for GlobalNaiveAggregate, GlobalNaiveDrift and GlobalNaiveSeasonal.",
    cause="Their min_train_series_length is a method, where darts expects a number.",
    change="Makes it a number that can also be called.",
    workaround="Delete the min_train_series_length that you set or override. If it stays, it does no harm.",
    targets=[
        "darts.models.forecasting.global_baseline_models",
        Target("darts.models.forecasting.forecasting_model", "watch"),
    ],
    symbols=["ForecastingModel.residuals", "_GlobalNaiveModel.min_train_series_length"],
    calls=[
        "GlobalNaiveAggregate.residuals",
        "GlobalNaiveDrift.residuals",
        "GlobalNaiveSeasonal.residuals",
        "EnsembleModel.residuals",
    ],
    gates=[Gate(BACKPORTS, since="0.28", fixed="0.29")],
    upstream=["https://github.com/unit8co/darts/pull/2329"],
    symptoms=[
        Symptom(
            r"time_index\[self\.min_train_series_length\]", frames=["darts/models/forecasting/forecasting_model.py"]
        )
    ],
    kind="crash",
)
