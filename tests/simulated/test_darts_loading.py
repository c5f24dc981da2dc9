import numpy as np
import torch
from darts.models import NLinearModel
from torchmetrics import MeanAbsoluteError

from compatshim.patches._repro import QUIET
from compatshim.patches.darts._toy import waves


def test_every_loader_works_without_map_location(without_gpu):
    def on_gpu(model):
        model.model.to("cuda:1")
        model.trainer_params.update(accelerator="gpu", devices=[0, 1], strategy="ddp")
        model.model_params["torch_metrics"].to("cuda:1")

    (series,) = waves(1)
    options = {
        "n_epochs": 1,
        "model_name": "run",
        "work_dir": "darts_logs",
        "save_checkpoints": True,
        "pl_trainer_kwargs": dict(QUIET),
    }
    model = NLinearModel(6, 2, torch_metrics=MeanAbsoluteError(), **options).fit(series)
    np.save("expected.npy", model.predict(2).values())
    on_gpu(model)
    model.save("model.pt")
    model.save("darts_logs/run/_model.pth.tar")
    model.trainer.save_checkpoint("darts_logs/run/checkpoints/gpu.ckpt")
    assert torch.load("model.pt.ckpt", weights_only=False)["state_dict"].popitem()[1].is_cuda
    without_gpu("""
import numpy as np
from darts.models import NLinearModel
from compatshim.patches.darts._toy import waves
blank = NLinearModel(6, 2)
blank.load_weights("model.pt")
for model in NLinearModel.load("model.pt"), NLinearModel.load_from_checkpoint("run", file_name="gpu.ckpt"), blank:
    np.testing.assert_allclose(model.predict(2, series=waves(1)[0]).values(), np.load("expected.npy"), rtol=1e-6)
""")
