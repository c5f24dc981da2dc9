from compatshim import Gate, Patch, Symptom

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        'When ranks hold different rows, DDP fails with "params[0] in this process with sizes ...", or trains '
        "with categories and scales that mean something else on each rank."
    ),
    cause="Each rank fits its own category encoders, scalers and target normaliser.",
    change=(
        "When fit starts, the ranks agree on labels and scales, and the model and datasets are updated in "
        "place. Later datasets are recoded to the model's labels. What can't be made to match is an error. Adds "
        "global_categories to from_dataset."
    ),
    targets=BASE_MODEL_MODULES,
    symbols=[
        "BaseModel.from_dataset",
        "BaseModelWithCovariates.from_dataset",
        "BaseModel.on_load_checkpoint",
        "BaseModel.on_save_checkpoint",
        "DDPStrategy.setup",
        "DeepSpeedStrategy.setup",
        "FSDPStrategy.setup",
        "_EvaluationLoop.setup_data",
        "_FitLoop.setup_data",
        "_PredictionLoop.setup_data",
        "_FitLoop.on_run_start",
        "_MultiProcessingLauncher._recover_results_in_main_process",
        "_MultiProcessingLauncher.launch",
        "lightning.pytorch.loops.evaluation_loop._request_dataloader",
        "lightning.pytorch.loops.fit_loop._request_dataloader",
        "lightning.pytorch.loops.prediction_loop._request_dataloader",
    ],
    calls=["BaseModel.from_dataset", "Trainer.fit", "Trainer.validate", "Trainer.test", "BaseModel.predict"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[
        Symptom(
            r"params\[\d+\] in this process with sizes|DDP expects same model across all ranks",
            frames=["pytorch_forecasting/", "lightning/pytorch/strategies/ddp.py"],
        )
    ],
    upstream=["https://github.com/sktime/pytorch-forecasting/issues/1825"],
    workaround=(
        "Delete code that fits encoders and scalers on all rows for every rank. If it stays, the ranks already "
        "agree, and nothing is changed."
    ),
    kind="silent",
)
