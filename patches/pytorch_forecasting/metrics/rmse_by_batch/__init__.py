from compatshim import Gate, Patch, Reproducer

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary="The logged RMSE is the mean of each batch's root, so it is too low and depends on the batch size.",
    cause="Lightning averages what each batch logs. RMSE's own compute() takes one root, of all squared errors.",
    change=(
        "Takes one root for each validation or test loader, also for val_loss and test_loss if the loss is RMSE. A sum "
        "of losses, and the training loss, stay the mean of their batches."
    ),
    workaround="Scoring the forecasts yourself may stay.",
    targets=BASE_MODEL_MODULES,
    symbols=[
        "BaseModel.log",
        "BaseModel.log_metrics",
        "BaseModel.step",
        "_EvaluationLoop._store_dataloader_outputs",
        "_EvaluationLoop.setup_data",
    ],
    calls=["Trainer.fit", "Trainer.validate", "Trainer.test"],
    # The first pools the ranks' values after this has pooled each rank's. The second hands on a twin of the model.
    follows=["pytorch_forecasting.ddp_val_loss", "pytorch_forecasting.logged_padding"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"val_RMSE is .* in two batches"]),
    kind="silent",
)
