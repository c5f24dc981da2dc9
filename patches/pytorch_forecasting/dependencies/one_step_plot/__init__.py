from compatshim import Gate, Library, Patch, Reproducer, Symptom

from ... import BACKPORTS, BASE_MODEL_MODULES

PATCH = Patch(
    summary="plot_prediction crashes on a quantile forecast of one step, also when training logs its plots.",
    cause="It passes signed distances as the lengths of error bars, and matplotlib rejects negative ones.",
    change="Draws each bar from its lower quantile to its upper one, wherever the actual value lies.",
    workaround="log_interval=-1, or your own plot_prediction, may stay.",
    targets=BASE_MODEL_MODULES,
    symbols=["BaseModel.plot_prediction"],
    calls=["BaseModel.plot_prediction", "Trainer.fit"],
    gates=[Gate(BACKPORTS, fixed="1.4"), Gate(Library("matplotlib"))],
    # Before 3.6, matplotlib draws a wrong bar instead.
    symptoms=[Symptom(r"'yerr' must not contain negative values", frames=["pytorch_forecasting/models/"])],
    reproducer=Reproducer(fails_with=["the bar spans"], may_skip=["needs matplotlib"]),
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/1579"],
    kind="crash",
)
