from compatshim import Gate, Patch, Reproducer, Symptom

from ... import DARTS

PATCH = Patch(
    summary="On several devices, predict returns only some forecasts and historical_forecasts misplaces values.",
    cause="Lightning splits the series among the ranks, and nothing gathers the results.",
    change=(
        "Splits a shared input by batches, with other noise on each rank, and gives every rank all the forecasts, "
        "in order."
    ),
    targets=["darts.models.forecasting.torch_forecasting_model"],
    symbols=[
        "BasePredictionWriter.on_predict_batch_end",
        "TorchForecastingModel.predict_from_dataset",
        "_DataConnector._prepare_dataloader",
        "_MultiProcessingLauncher._recover_results_in_main_process",
        "_MultiProcessingLauncher.launch",
        "_PredictionLoop.on_run_end",
        "_PredictionLoop.run",
    ],
    calls=[
        "TorchForecastingModel.predict",
        "TorchForecastingModel.predict_from_dataset",
        "TorchForecastingModel.historical_forecasts",
        "TorchForecastingModel.backtest",
        "TorchForecastingModel.residuals",
    ],
    gates=[Gate(DARTS)],
    symptoms=[Symptom(r"assert self\.num_samples >= 1 or self\.total_size == 0", frames=["darts/models/"])],
    upstream=[f"https://github.com/unit8co/darts/issues/{number}" for number in (1945, 2409, 1385, 2265)],
    workaround=(
        "Delete code that gathers the forecasts by hand, or writes them to a file for each rank. If it stays, each "
        "forecast is counted once for each rank. Callbacks that record batches still see each series once."
    ),
    reproducer=Reproducer(fails_with=[r"predict gave \d+ forecasts for \d+ series"]),
    kind="silent",
)
