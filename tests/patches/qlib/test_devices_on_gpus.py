import importlib
import inspect
import os
import pickle
import pkgutil
import warnings

import pytest
import qlib
import qlib.contrib.model
import torch
from qlib.model.base import Model
from qlib.utils import init_instance_by_config
from qlib.workflow import R

from compatshim import CompatshimWarning

MODELS = {
    f"{module.name}.{name}": cls
    for module in pkgutil.iter_modules(qlib.contrib.model.__path__)
    if module.name.startswith("pytorch_")
    for name, cls in vars(importlib.import_module(f"qlib.contrib.model.{module.name}")).items()
    if inspect.isclass(cls)
    and issubclass(cls, Model)
    and cls.__module__.endswith(module.name)
    and "GPU" in inspect.signature(cls).parameters
}
OPTIONS = {"pytorch_nn.DNNModelPytorch": {"scheduler": None}}


def build(name, gpu):
    module, cls = name.split(".")
    config = {
        "class": cls,
        "module_path": f"qlib.contrib.model.{module}",
        "kwargs": {"GPU": gpu, **OPTIONS.get(name, {})},
    }
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        model = init_instance_by_config(config)
    networks = [value for value in vars(model).values() if isinstance(value, torch.nn.Module)]
    assert {str(weight.device) for network in networks for weight in network.parameters()} <= {str(model.device)}
    return model, [str(item.message) for item in caught if item.category is CompatshimWarning]


def test_the_models_were_found():
    assert len(MODELS) >= 24


@pytest.mark.parametrize("name", MODELS)
def test_every_model_takes_every_form(name):
    mask = os.environ["CUDA_VISIBLE_DEVICES"]
    for gpu, device in [
        (1, "cuda:1"),
        ("cuda:1", "cuda:1"),
        ("0", "cuda:0"),
        (-1, "cpu"),
        ("cpu", "cpu"),
        (None, "cpu"),
    ]:
        model, said = build(name, gpu)
        assert (str(model.device), said) == (device, [])
    model, (said,) = build(name, 2)
    assert str(model.device) == "cuda:0"
    assert "GPU=2" in said and "2 GPUs are visible" in said and "Using cuda:0" in said
    assert os.environ["CUDA_VISIBLE_DEVICES"] == mask
    assert b"compatshim" not in pickle.dumps(model)


def test_positional_and_unreadable_arguments():
    cls = MODELS["pytorch_lstm.LSTM"]
    defaults = [parameter.default for parameter in inspect.signature(cls).parameters.values()]
    with pytest.warns(CompatshimWarning):
        assert str(cls(*defaults[: list(inspect.signature(cls).parameters).index("GPU")], 5).device) == "cuda:0"
    with pytest.raises(ValueError, match=r"GPU='0,1' is not a device.*qlib\.gpu_ordinal$"):
        cls(GPU="0,1")


def test_adarnns_helpers_follow_it():
    model, _ = build("pytorch_adarnn.ADARNN", "cpu")
    model.model.trans_loss = "coral"
    assert model.model.forward_pre_train(torch.rand(4, 60, 6))[1].device.type == "cpu"


def test_without_cuda_the_cpu_is_chosen_silently_and_saved_models_load(without_gpu, monkeypatch):
    monkeypatch.setenv("MLFLOW_ALLOW_FILE_STORE", "true")
    models = {name: build(name, 1)[0] for name in MODELS}
    qlib.init(provider_uri=".")
    with R.start(experiment_name="test", recorder_name="gpu", uri=f"file:{os.getcwd()}/mlruns"):
        R.save_objects(models=models)
    models["pytorch_sfm.SFM"].to_pickle("model.pkl")
    without_gpu(f"""
import warnings, compatshim, qlib, torch
from qlib.workflow import R
from qlib.utils import init_instance_by_config
from qlib.contrib.model.pytorch_sfm import SFM
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    assert [str(SFM(GPU=gpu).device) for gpu in (2, "cuda:0", "0,1")] == ["cpu"] * 3
assert not [item for item in caught if item.category is compatshim.CompatshimWarning]
qlib.init(provider_uri=".")
R.set_uri("file:{os.getcwd()}/mlruns")
models = list(R.get_recorder(experiment_name="test", recorder_name="gpu").load_object("models").values())
for model in [*models, SFM.load("model.pkl"), init_instance_by_config("file://{os.getcwd()}/model.pkl")]:
    layers = [layer for net in vars(model).values() if isinstance(net, torch.nn.Module) for layer in net.modules()]
    assert {{str(getattr(part, "device", "cpu")) for part in [model, *layers]}} == {{"cpu"}}, model
    assert not getattr(model, "use_gpu", False) or isinstance(model.device, str), model
""")


def test_values_that_qlib_can_use_keep_their_meaning():
    assert str(build("pytorch_lstm.LSTM", torch.tensor(1))[0].device) == "cuda:1"
    assert MODELS["pytorch_nn.DNNModelPytorch"](GPU="cuda", scheduler=None).device == torch.device("cuda")


def test_the_fallback_does_not_raise_when_warnings_are_errors(capsys):
    with warnings.catch_warnings():
        warnings.simplefilter("error", CompatshimWarning)
        assert str(MODELS["pytorch_tcts.TCTS"](GPU=5).device) == "cuda:0"
    assert "Using cuda:0" in capsys.readouterr().err


def test_adarnns_network_takes_a_device_by_name():
    model, _ = build("pytorch_adarnn.ADARNN", "cpu")
    model.model.trans_loss, model.model.device = "coral", "cpu"
    assert model.model.forward_pre_train(torch.rand(4, 60, 6))[1].device.type == "cpu"
