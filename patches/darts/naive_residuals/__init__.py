from compatshim import Gate, Patch, Symptom

from .. import BACKPORTS

PATCH = Patch(
    summary="residuals crashes for GlobalNaiveAggregate, GlobalNaiveDrift and GlobalNaiveSeasonal.",
    cause="Their min_train_series_length is a method, where darts expects a number.",
    change="Makes it a property, with the same value.",
    workaround="Read min_train_series_length without calling it. A call now raises an error, as in darts 0.29.",
    targets=["darts.models.forecasting.global_baseline_models"],
    gates=[Gate(BACKPORTS, since="0.28", fixed="0.29")],
    upstream=["https://github.com/unit8co/darts/pull/2329"],
    symptoms=[Symptom(r"only integers, slices", frames=["darts/models/forecasting/forecasting_model.py"])],
    kind="crash",
)
