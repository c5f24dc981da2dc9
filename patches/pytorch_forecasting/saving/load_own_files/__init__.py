from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import TORCH_LOADS_WEIGHTS_ONLY

from ... import BASE_MODEL_MODULES, LOADING_FRAMES, PYTORCH_FORECASTING

PATCH = Patch(
    summary='Loading the best checkpoint after fit, or a dataset after saving it, ends in "Weights only load failed".',
    cause="Such files hold Python objects, and torch.load now refuses those by default.",
    change="Allows a full load of the very bytes that this process has saved, and of no others.",
    targets=BASE_MODEL_MODULES,
    symbols=[
        "TimeSeriesDataSet.load",
        "TimeSeriesDataSet.save",
        "Trainer.save_checkpoint",
        "_CheckpointConnector.resume_start",
        "lightning.fabric.utilities.cloud_io.torch",
        "lightning.pytorch.core.module._load_from_checkpoint",
        "pytorch_forecasting.data.timeseries._timeseries.torch",
        "pytorch_forecasting.data.timeseries.torch",
    ],
    calls=[
        "BaseModel.load_from_checkpoint",
        "TimeSeriesDataSet.load",
        "Trainer.fit",
        "Trainer.validate",
        "Trainer.test",
    ],
    gates=[Gate(PYTORCH_FORECASTING), TORCH_LOADS_WEIGHTS_ONLY],
    symptoms=[Symptom(r"Weights only load failed", frames=LOADING_FRAMES)],
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/issues/1998",
        "https://github.com/sktime/pytorch-forecasting/pull/2000",
    ],
    workaround=(
        "Delete TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD or your wrapper of torch.load. If it stays, every file is trusted."
    ),
    kind="crash",
    for_dependencies=True,
)
