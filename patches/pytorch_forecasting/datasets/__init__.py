"""Datasets and their scaling."""

AGREEMENT = [
    "BaseModel.__init__",
    "BaseModel._load_from_state_dict",
    "BaseModel._save_to_state_dict",
    "BaseModel.from_dataset",
    "BaseModel.on_save_checkpoint",
    "_EvaluationLoop.setup_data",
    "_FitLoop.setup_data",
    "_PredictionLoop.setup_data",
    "lightning.pytorch.loops.evaluation_loop._request_dataloader",
    "lightning.pytorch.loops.fit_loop._request_dataloader",
    "lightning.pytorch.loops.prediction_loop._request_dataloader",
]
"""The symbols that `_inputs.keep_in_agreement` changes."""
BUILDING_CALLS = [
    "TimeSeriesDataSet",
    "TimeSeriesDataSet.from_dataset",
    "TimeSeriesDataSet.from_parameters",
    "BaseModel.predict",
]
"""The public calls that build a dataset."""
SCALE_WITH_BUG = "_scale_with_bug"
"""On a normaliser whose scale `uncentered_scale` has replaced: the mean, which upstream takes."""
