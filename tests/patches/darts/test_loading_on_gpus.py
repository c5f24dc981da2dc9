import numpy as np
import pytest
import torch
from darts.models import NLinearModel
from pytorch_lightning import Trainer
from torchmetrics import MeanAbsoluteError

import compatshim
from compatshim.kit.repro import QUIET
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
    compatshim.apply(enable="darts.trust_checkpoints")  # another process loads them
    without_gpu("""
import numpy as np
from darts.models import NLinearModel
from compatshim.patches.darts._toy import waves
blank = NLinearModel(6, 2)
blank.load_weights("model.pt")
for model in NLinearModel.load("model.pt"), NLinearModel.load_from_checkpoint("run", file_name="gpu.ckpt"), blank:
    np.testing.assert_allclose(model.predict(2, series=waves(1)[0]).values(), np.load("expected.npy"), rtol=1e-6)
""")


@pytest.mark.parametrize(
    ("accelerator", "devices", "expected"),
    [
        ("gpu", [1], [1]),
        ("gpu", 2, [0, 1]),
        ("gpu", -1, [0, 1]),
        ("gpu", [2], [0]),
        ("cuda", [0, 1, 2, 3], [0]),
        ("gpu", "1,3", [0]),
        ("auto", 4, [0]),
    ],
)
def test_trainer_settings_change_only_if_a_gpu_that_they_name_is_missing(accelerator, devices, expected):
    model = NLinearModel(6, 2, n_epochs=1, pl_trainer_kwargs={**QUIET, "accelerator": accelerator, "devices": devices})
    model.fit(waves(1)[0], trainer=Trainer(max_epochs=1, enable_checkpointing=False, **QUIET)).save("model.pt")
    loaded = NLinearModel.load("model.pt")
    for each in (loaded, loaded.untrained_model()):
        assert Trainer(**each.trainer_params).device_ids == expected
