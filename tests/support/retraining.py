"""What holds for each patch that changes a model's inputs. A test class inherits these and gives its case."""

import copy
import pickle
import sys

import pytest
import torch
from lightning.pytorch import LightningDataModule
from lightning.pytorch.utilities import CombinedLoader
from pytorch_forecasting import BaseModel

import compatshim
from support.forecasting import predict, trainer
from support.serving import WITHOUT_THE_PATCH, assert_refused, served, told_to_retrain, unpatched

PredictCallback = sys.modules[BaseModel.__module__].PredictCallback  # its module has moved between releases
WAYS = ["pickle", "checkpoint", "state_dict"]


def trained(model, data):
    torch.manual_seed(0)
    trainer().fit(model, data.to_dataloader(True, 8))
    return model


@pytest.mark.usefixtures("patched")
class Retraining:
    patch = ""
    is_needed = False
    """Whether a model that was built with the patch needs it afterwards."""

    def build(self, has_bug=True):
        """Return a frame, a dataset and a model."""
        raise NotImplementedError

    @pytest.fixture(autouse=True)
    def _own_files(self, monkeypatch):
        monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")

    def saved(self, has_bug=True):
        """The frame, the forecast, and for each way a function that loads the model."""
        frame, data, model = self.build(has_bug)
        content, weights = pickle.dumps(model), model.state_dict()  # a model that has run can't be pickled
        expected = predict(model, data)
        saver = trainer()
        saver.strategy.connect(model)
        saver.save_checkpoint("model.ckpt")

        def into_a_new_model():
            new = self.build(has_bug)[2]
            new.load_state_dict(weights)
            return new

        loads = lambda: pickle.loads(content), lambda: type(model).load_from_checkpoint("model.ckpt"), into_a_new_model
        return frame, (predict(model, frame), expected), dict(zip(WAYS, loads))

    def test_a_model_that_the_bug_missed_is_as_before_and_loads_anywhere(self):
        with unpatched():
            frame, _, model = self.build(has_bug=False)
            before = predict(model, frame)
        with told_to_retrain():
            frame, (expected, _), loads = self.saved(has_bug=False)
            assert torch.equal(predict(loads["checkpoint"](), frame), before)
        for way, load in loads.items():
            assert torch.equal(served(lambda load=load: predict(load(), frame), "absent", self.patch), expected), way

    def test_an_old_model_keeps_its_forecast_on_any_dataset(self):
        with unpatched():
            frame, expected, loads = self.saved()
        for way, load in loads.items():
            with told_to_retrain(self.patch):
                found = predict(load(), frame), predict(load(), self.build()[1])
            torch.testing.assert_close(found, expected, equal_nan=True, msg=lambda text, way=way: f"{way}: {text}")

    def test_an_old_model_is_fine_tuned_as_before(self):
        with unpatched():
            frame, _, loads = self.saved()
            expected = predict(trained(loads["checkpoint"](), self.build()[1]), frame)
        model = trained(loads["state_dict"](), self.build()[1])
        torch.testing.assert_close(predict(model, frame), expected, atol=1e-3, rtol=1e-3)

    def test_old_weights_in_a_new_model_are_saved_as_an_old_model(self):
        with unpatched():
            frame, (expected, _), loads = self.saved()
        (saver := trainer()).strategy.connect(model := loads["state_dict"]())
        saver.save_checkpoint("again.ckpt")
        found = served(lambda: predict(type(model).load_from_checkpoint("again.ckpt"), frame), "absent", self.patch)
        torch.testing.assert_close(found, expected)

    def test_loading_old_weights_keeps_the_optimizer_and_the_settings(self):
        with unpatched():
            weights = self.build()[2].state_dict()
        model = copy.deepcopy(self.build()[2]).requires_grad_(False)
        model.hparams.learning_rate, before = 0.5, dict(model.named_parameters())
        model.load_state_dict(weights)
        assert all(before.get(name, each) is each for name, each in model.named_parameters())
        assert model.hparams.learning_rate == 0.5

    def test_an_old_model_gets_its_own_inputs_from_a_hooks_loader(self):
        def outputs(model, data):
            class Data(LightningDataModule):
                def predict_dataloader(self):
                    return CombinedLoader([data.to_dataloader(False, 64)], "sequential")

            torch.manual_seed(0)
            runner = trainer(callbacks=[callback := PredictCallback()])
            runner.predict(model, datamodule=Data())
            return callback.result

        with unpatched():
            _, data, model = self.build()
            expected = outputs(model, data)
        torch.testing.assert_close(outputs(model, self.build()[1]), expected)

    def test_a_new_model_keeps_its_forecast_or_is_refused(self):
        with told_to_retrain():
            frame, (expected, _), loads = self.saved()
            assert all(torch.equal(predict(load(), frame), expected) for load in loads.values())
        for way, load in loads.items():
            ways = WITHOUT_THE_PATCH if way == "checkpoint" else ["absent", "idle"]
            if self.is_needed:
                assert_refused(load, self.patch, ways)
            elif way != "state_dict":
                assert torch.equal(served(lambda load=load: predict(load(), frame), "absent", self.patch), expected)


class NeedsItsPatch(Retraining):
    """For a patch without which the dataset's parameters give other values."""

    is_needed = True

    def test_a_checkpoint_names_no_code_of_ours(self):
        self.saved()
        with open("model.ckpt", "rb") as file:
            assert b"compatshim.needs" not in file.read()

    def test_the_datasets_parameters_need_it_too(self):
        saved = pickle.dumps(self.build()[1].get_parameters())
        assert_refused(lambda: pickle.loads(saved), self.patch, ["absent"])

    def test_a_new_model_refuses_a_dataset_with_the_bug_and_a_reverted_patch(self):
        frame, _, model = self.build()
        with unpatched():
            old = self.build()[1]
            with pytest.raises(compatshim.PatchError, match=self.patch):
                predict(model, frame)
        with pytest.raises(ValueError, match=f"Build the dataset again.*{self.patch}"):
            predict(model, old)
