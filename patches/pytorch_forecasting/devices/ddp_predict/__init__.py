from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary="On several devices, predict returns only some rows, or none under ddp_spawn.",
    cause="Lightning splits the samples among the ranks, and nothing gathers the results.",
    change=(
        "Splits a shared input by batches, with other noise on each rank, and gives every rank all the results, in "
        "order."
    ),
    targets=BASE_MODEL_MODULES,
    symbols=[
        "BaseModel.predict",
        "BasePredictionWriter.on_predict_batch_end",
        "PredictCallback.on_predict_epoch_end",
        "PredictCallback.write_on_batch_end",
        "_DataConnector._prepare_dataloader",
        "_MultiProcessingLauncher._recover_results_in_main_process",
        "_MultiProcessingLauncher.launch",
        "_PredictionLoop.on_run_end",
    ],
    calls=["BaseModel.predict", "BaseModel.predict_dependency"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[Symptom(r"assert self\.num_samples >= 1 or self\.total_size == 0", frames=["pytorch_forecasting/"])],
    upstream=["https://github.com/sktime/pytorch-forecasting/issues/1422"],
    workaround=(
        "Delete code that gathers the results by hand, or writes them to a file for each rank. If it stays, each "
        "forecast is counted once for each rank. Callbacks that record batches still see each sample once."
    ),
    reproducer=Reproducer(fails_with=[r"predict returned \d+ of \d+ series"]),
    kind="silent",
)
