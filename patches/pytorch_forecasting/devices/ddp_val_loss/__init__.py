from compatshim import Gate, Patch, Reproducer, Symptom, Target

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

_BACKCASTING = ["nbeats", "nbeats._nbeats", "nbeats._nbeats_adapter", "nhits", "nhits._nhits"]

PATCH = Patch(
    summary="On several devices the ranks' learning rates, and then their weights, drift apart.",
    cause="Each rank logs its own val_loss, and the plateau scheduler acts on it.",
    change=(
        "Averages the validation and test values that the library logs over all ranks, counting each sample once. "
        "Where the ranks don't validate at the same steps, it stops the job."
    ),
    targets=[
        *BASE_MODEL_MODULES,
        *(Target(f"pytorch_forecasting.models.{name}", "apply_to_backcasts") for name in _BACKCASTING),
    ],
    symbols=[
        "BaseModel.log",
        "BaseModel.log_metrics",
        "BaseModel.step",
        "NBeats*.step",
        "NHiTS.step",
        "_EvaluationLoop._evaluation_step",
        "_EvaluationLoop._store_dataloader_outputs",
        "_EvaluationLoop.setup_data",
        "_FitLoop.on_run_start",
        "_FitLoop.setup_data",
    ],
    calls=["Trainer.fit", "Trainer.validate", "Trainer.test"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[Symptom(r"It is recommended to use `self\.log\('val_loss', \.\.\., sync_dist=True\)`")],
    workaround=(
        "Delete your own sync_dist=True, or averaging, of the library's values. If it stays, it does no harm. Keep "
        "it for whatever you log yourself."
    ),
    reproducer=Reproducer(fails_with=[r"the ranks saw different val_loss values"]),
    kind="silent",
)
