from compatshim import Gate, Patch, Reproducer, Symptom, Target

from ... import DARTS

PATCH = Patch(
    summary=(
        "After load_from_checkpoint, fit(epochs=n) counts the epochs already trained, so it trains fewer than "
        "n, or none."
    ),
    cause=(
        "n becomes Lightning's max_epochs. The documentation calls them additional epochs, as they are on a model "
        "that was not loaded."
    ),
    change="Adds the checkpoint's epochs to n. Without the argument, n_epochs is still the total.",
    workaround=(
        "If you pass the total, pass the number to add instead. To finish an interrupted run, leave epochs out. If "
        "the total stays, training runs longer."
    ),
    targets=[
        "darts.models.forecasting.torch_forecasting_model",
        Target("darts.models.forecasting.pl_forecasting_module", "count_epochs"),
    ],
    symbols=["TorchForecastingModel._setup_for_train", "PLForecastingModule.on_load_checkpoint"],
    calls=["TorchForecastingModel.fit", "TorchForecastingModel.fit_from_dataset"],
    gates=[Gate(DARTS)],
    symptoms=[
        Symptom(
            r"You restored a checkpoint with current_epoch=\d+, but you have set Trainer\(max_epochs", frames=["darts/"]
        )
    ],
    reproducer=Reproducer(
        needs=["darts.reload_own_checkpoint", "darts.trust_checkpoints"],
        fails_with=[r"one more make"],
    ),
    upstream=["https://github.com/unit8co/darts/issues/1495"],
    kind="silent",
)
