import inspect
import pickle
import pkgutil
from pathlib import Path

import gluonts.torch.model
import pytest
import torch
from gluonts.model.predictor import Predictor
from gluonts.torch import DeepAREstimator
from gluonts.torch.model.estimator import PyTorchLightningEstimator, pl

import compatshim
from compatshim import simcuda
from compatshim.kit.repro import QUIET
from compatshim.patches.gluonts._toy import DATA, estimator

for model in (
    "d_linear",
    "deepar",
    "i_transformer",
    "lag_tst",
    "patch_tst",
    "simple_feedforward",
    "tft",
    "tide",
    "wavenet",
):
    if model in {module.name for module in pkgutil.iter_modules(gluonts.torch.model.__path__)}:
        __import__(f"gluonts.torch.model.{model}")
ESTIMATORS = [cls for cls in PyTorchLightningEstimator.__subclasses__() if cls.__module__.startswith("gluonts.")]


class DefinedEarly(DeepAREstimator):
    def create_predictor(self, transformation, module):
        return super().create_predictor(transformation, module)


@pytest.fixture(autouse=True)
def empty_cache():
    torch.cuda.empty_cache()


def device_of(predictor):
    (device,) = {str(weight.device) for weight in predictor.prediction_net.parameters()}
    assert device.startswith(str(predictor.device))
    return device


def small(cls, **trainer):
    options = {
        "freq": "D",
        "prediction_length": 2,
        "patch_len": 2,
        "context_length": 8,
        "num_batches_per_epoch": 1,
    }
    known = inspect.signature(DeepAREstimator if issubclass(cls, DeepAREstimator) else cls.__init__).parameters
    return cls(
        trainer_kwargs={**QUIET, "max_epochs": 1, **trainer},
        **{name: options[name] for name in options if name in known},
    )


def untrained(estimator, **options):
    return estimator.create_predictor(estimator.create_transformation(), estimator.create_lightning_module(), **options)


@pytest.mark.parametrize("cls", [*ESTIMATORS, DefinedEarly], ids=lambda cls: cls.__name__)
def test_every_estimator_takes_a_device(cls):
    assert inspect.signature(cls.create_predictor).parameters["device"].default == "auto"
    assert device_of(untrained(small(cls), device="cpu")) == "cpu"
    assert device_of(untrained(small(cls), device=torch.device("cuda:1"))) == "cuda:1"
    assert simcuda.allocated_devices() <= {1}
    assert device_of(untrained(small(cls))) == "cuda:0"


def test_every_way_to_train():
    first = estimator().train(DATA, predictor_device="cpu")
    assert device_of(first) == device_of(estimator().train_model(DATA, predictor_device="cpu").predictor) == "cpu"
    assert device_of(estimator().train_from(first, DATA, predictor_device="cuda:1")) == "cuda:1"
    assert simcuda.allocated_devices() <= {1}
    assert device_of(estimator().train(DATA)) == "cuda:0"


def test_users_estimators_defined_later():
    class Mixin:
        def create_predictor(self, transformation, module):
            return DeepAREstimator.create_predictor(self, transformation, module)

    class OldSignature(Mixin, DeepAREstimator):
        def train(self, data):
            return super().train(data)

    class OwnArgument(DeepAREstimator):
        def create_predictor(self, transformation, module, device="cuda:0"):
            self.told = device
            return super().create_predictor(transformation, module)

    assert device_of(small(OldSignature).train(DATA, predictor_device="cpu")) == "cpu"
    assert device_of(untrained(small(OldSignature), device="cpu")) == "cpu"
    own = small(OwnArgument)
    assert device_of(own.train(DATA, predictor_device="cpu")) == own.told == "cpu"
    assert not simcuda.allocated_devices()


@pytest.mark.parametrize("device", ["cuda:2", "gpu", "meta", "mps", -1, 1.5])
def test_a_bad_device_is_refused_before_training(device):
    started = []
    callback = pl.callbacks.LambdaCallback(setup=lambda *_, **__: started.append(True))
    with pytest.raises(ValueError, match=f"predictor_device={device!r}"):
        estimator(callbacks=[callback]).train(DATA, predictor_device=device)
    assert not started


@pytest.mark.parametrize("order", [1, -1])
def test_follow_trainer_is_only_the_default(order):
    with compatshim.applied(only=[]):
        for patch_id in ["gluonts.follow_trainer", "gluonts.predictor_device"][::order]:
            compatshim.apply(enable=patch_id, disable=["gluonts.ddp_batches"])
        assert device_of(estimator().train(DATA)) == "cpu"
        assert not simcuda.allocated_devices()
        assert device_of(estimator().train(DATA, predictor_device="cuda:1")) == "cuda:1"
        assert (
            device_of(estimator().train(DATA, predictor_device="auto")) == device_of(untrained(estimator())) == "cuda:0"
        )


def test_follow_trainer_to_the_second_gpu():
    with compatshim.applied(only="gluonts.follow_trainer"):
        assert device_of(estimator(accelerator="gpu", devices=[1], max_epochs=0).train(DATA)) == "cuda:1"
    assert simcuda.allocated_devices() <= {1}


def test_what_is_saved_loads_unpatched():
    predictor = untrained(estimator(), device=torch.device("cpu"))
    predictor.serialize(Path())
    assert b"compatshim" not in pickle.dumps(predictor)
    with compatshim.applied(only=[]):
        assert device_of(Predictor.deserialize(Path(), device="cpu")) == "cpu"


def test_deserialize_touches_only_the_device_asked_for(without_gpu):
    untrained(estimator(), device="cuda:1").serialize(Path())
    torch.cuda.empty_cache()
    before = torch.cuda.memory_stats(1)["allocation.all.allocated"]
    assert device_of(Predictor.deserialize(Path(), device="cpu")) == "cpu"
    assert torch.cuda.memory_stats(1)["allocation.all.allocated"] == before
    without_gpu(
        "import pathlib; from gluonts.model.predictor import Predictor\n"
        "for options in ({}, {'device': 'cpu'}):\n"
        "    assert str(Predictor.deserialize(pathlib.Path(), **options).device) == 'cpu'"
    )
