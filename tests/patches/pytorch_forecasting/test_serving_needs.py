"""A need under `weights_only=True`, and in the requirements that MLflow infers.

Patches: pytorch_forecasting.normalized_integers
Needs: pytorch-forecasting>=1.1,<1.5 torch>=2.6 lightning>=2.6 mlflow>=3
"""

from pathlib import Path

import mlflow.pytorch
import pytest
import torch
from pytorch_forecasting import GroupNormalizer
from support.forecasting import dataset, predict, sales, tft, trainer

pytestmark = pytest.mark.usefixtures("patched")


def built(dtype):
    frame = sales([0]).assign(y=lambda rows: (rows["t"] % 7).astype(dtype))
    return frame, tft(dataset(frame, target_normalizer=GroupNormalizer(groups=["store"])))


def test_a_checkpoint_with_a_need_loads_with_the_same_allowed_names():
    names = {}
    for dtype in (float, int):
        frame, model = built(dtype)
        (saver := trainer()).strategy.connect(model)
        saver.save_checkpoint(f"{dtype.__name__}.ckpt")
        names[dtype] = set(torch.serialization.get_unsafe_globals_in_checkpoint(f"{dtype.__name__}.ckpt"))
    assert names[int] == names[float]
    torch.save({"state_dict": model.state_dict()}, "weights.pt")
    (new := built(float)[1]).load_state_dict(torch.load("weights.pt", weights_only=True)["state_dict"])
    assert torch.equal(predict(new, frame), predict(model, frame))
    assert list(new.state_dict()) == list(model.state_dict()) != list(built(float)[1].state_dict())


@pytest.mark.whole_job
@pytest.mark.parametrize("dtype", [int, float])
def test_mlflow_lists_compatshim_only_for_a_model_that_needs_it(dtype):
    mlflow.pytorch.save_model(built(dtype)[1], "logged", serialization_format="pickle")
    requirements = Path("logged", "requirements.txt").read_text()
    assert "pytorch-forecasting" in requirements
    assert ("compatshim" in requirements) == (dtype is int), requirements
