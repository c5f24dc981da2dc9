"""The GPU is simulated: tensors are saved with the tag of a device that no machine has.

Patches: qlib.load_on_cpu
"""

import os
import pickle
import threading
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest
import torch
from qlib.contrib.model.pytorch_hist import HIST
from qlib.contrib.model.pytorch_lstm import LSTM, LSTMModel
from qlib.model.base import Model
from qlib.utils import init_instance_by_config
from qlib.utils.serial import Serializable

from compatshim.patches.qlib._toy import market

pytestmark = pytest.mark.usefixtures("patched")
MISSING = torch.device("cuda:99")
PRESENT = torch.device("cuda:0" if torch.cuda.is_available() else "cpu")


def from_the_gpu():
    return mock.patch("torch.serialization.location_tag", lambda storage: str(MISSING))


def save(value):
    Path("saved.pkl").write_bytes(pickle.dumps(value))
    return Path("saved.pkl")


class Settings(Serializable):
    def __init__(self):
        self.device, self.use_gpu, self.trained_on = str(MISSING), True, MISSING

    def is_unchanged(self):
        return (self.device, self.use_gpu, self.trained_on) == (str(MISSING), True, MISSING)


class OwnModel(Settings, Model):
    def __init__(self):
        super().__init__()
        self.network = torch.nn.Linear(2, 1)

    def predict(self):
        return self.network(torch.ones(2).to(self.device))


class Counted(Serializable):
    rebuilt = 0

    def __setstate__(self, state):
        Counted.rebuilt += 1
        super().__setstate__(state)


class Subclass(LSTM, Counted):
    pass


class Unvisited(list):
    def __iter__(self):
        raise AssertionError("the loaded data was searched")

    def __reduce__(self):
        return Unvisited, ()


@pytest.mark.parametrize("kind", [Settings, OwnModel])
def test_own_fields_stay_if_no_weights_were_on_the_gpu(kind):
    assert kind.load(save(kind())).is_unchanged()


def test_loaded_data_is_not_searched():
    assert type(init_instance_by_config(save(Unvisited()))) is Unvisited


def test_own_models_move_and_the_settings_beside_them_stay():
    plain = SimpleNamespace(network=torch.nn.Linear(2, 1), device=MISSING)
    with from_the_gpu():
        path = save([OwnModel(), plain, Settings()])
    model, plain, settings = init_instance_by_config(path)
    assert model.predict().device == plain.device == PRESENT
    assert settings.is_unchanged()


def test_a_subclass_saved_with_cpu_weights_is_rebuilt_once_and_gets_a_device(monkeypatch):
    monkeypatch.setattr(Counted, "rebuilt", 0)
    model = Subclass(GPU=-1)
    model.device = MISSING
    assert init_instance_by_config(save({"model": model}))["model"].device == PRESENT
    assert Counted.rebuilt == 1
    assert pickle.loads(pickle.dumps(model)).device == MISSING


def test_a_subclass_on_the_cpu_keeps_its_own_fields():
    model = Subclass(GPU=-1)
    model.trained_on = MISSING
    assert Subclass.load(save(model)).trained_on == MISSING


@pytest.mark.parametrize("load", [Serializable.load, init_instance_by_config])
def test_a_pipe_is_read_once(load):
    def through_a_pipe(data):
        threading.Thread(target=Path("pipe").write_bytes, args=[data], daemon=True).start()
        return load(Path("pipe"))

    os.mkfifo("pipe")
    assert through_a_pipe(pickle.dumps(Settings())).is_unchanged()
    with from_the_gpu():
        data = pickle.dumps(OwnModel())
    with pytest.raises(RuntimeError, match="Attempting to deserialize"):
        through_a_pipe(data)


def test_hist_starts_from_gpu_weights_on_the_cpu():
    pretrained = LSTMModel().state_dict()
    with from_the_gpu():
        torch.save(pretrained, "weights.pt")
    np.save("concepts.npy", np.ones((734, 3)))
    np.save("index.npy", {stock: number for number, stock in enumerate("ABCD")})
    files = {"model_path": "weights.pt", "stock2concept": "concepts.npy", "stock_index": "index.npy"}
    model = HIST(n_epochs=1, lr=0, metric="ic", base_model="LSTM", GPU=-1, seed=0, **files)
    model.fit(market(), save_path="best.pt")
    assert torch.equal(model.HIST_model.rnn.weight_ih_l0, pretrained["rnn.weight_ih_l0"])
    assert np.isfinite(model.predict(market())).sum() == 60
    assert torch.get_device(torch.ones(1)) == -1
    with pytest.raises(RuntimeError, match="Attempting to deserialize"):
        torch.load("weights.pt")
