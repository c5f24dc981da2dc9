from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="historical_forecasts crashes for a NaiveEnsembleModel of global naive models.",
    cause="Those models seem probabilistic by mistake, so the ensemble asks for a likelihood that they don't have.",
    change="Has the ensemble answer that its models share no likelihood.",
    workaround="Nothing.",
    targets=["darts.models.forecasting.ensemble_model"],
    symbols=["EnsembleModel._models_same_likelihood"],
    calls=["NaiveEnsembleModel.historical_forecasts", "NaiveEnsembleModel.backtest", "NaiveEnsembleModel.residuals"],
    gates=[Gate(BACKPORTS, since="0.28", fixed="0.33")],
    symptoms=[
        Symptom(r"'NoneType' object has no attribute 'simplified_name'", frames=["forecasting/ensemble_model.py"])
    ],
    upstream=["https://github.com/unit8co/darts/pull/2666"],
    kind="crash",
)
