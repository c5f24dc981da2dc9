"""What holds for each opt-in patch that changes a model's inputs. A test class inherits these and gives its case."""

import contextlib
import pickle
import warnings

import pytest
import torch

import compatshim
from compatshim._errors import warn_once
from support.forecasting import predict, trainer


class Retraining:
    patch = ""
    warns_when_off = True
    """Whether a model that was built with the patch needs it afterwards."""

    def build(self, has_bug=True):
        """Return a frame, a dataset and a model."""
        raise NotImplementedError

    @pytest.fixture(autouse=True)
    def _scratch(self, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")
        warn_once.cache_clear()

    @contextlib.contextmanager
    def running(self, enabled):
        """Yield a list that ends up with the warnings about this patch."""
        said = []
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            with compatshim.applied(strict=True, enable=[self.patch] if enabled else []):
                yield said
        said += [str(each.message) for each in caught if self.patch in str(each.message)]

    def saved(self, way):
        """The frame, the forecast, and a function that loads the model."""
        frame, _, model = self.build()
        content = pickle.dumps(model)  # a model that has run can't be pickled
        assert b"compatshim" not in content
        expected = predict(model, frame)
        if way == "pickle":
            return frame, expected, lambda: pickle.loads(content)
        saver = trainer()
        saver.strategy.connect(model)
        saver.save_checkpoint("model.ckpt")
        return frame, expected, lambda: type(model).load_from_checkpoint("model.ckpt")

    @pytest.mark.parametrize("has_bug", [True, False])
    def test_while_off_it_warns_of_the_bug_alone(self, has_bug):
        with self.running(False) as said:
            self.build(has_bug)
        assert bool(said) == has_bug

    @pytest.mark.parametrize("way", ["pickle", "checkpoint"])
    def test_an_old_model_keeps_its_forecast(self, way):
        with self.running(False):
            frame, expected, load = self.saved(way)
        with self.running(True):
            assert torch.equal(predict(load(), frame), expected)

    @pytest.mark.parametrize("way", ["pickle", "checkpoint"])
    def test_a_new_model_keeps_its_forecast_or_says_why_not(self, way):
        with self.running(True) as said:
            frame, expected, load = self.saved(way)
            assert torch.equal(predict(load(), frame), expected)
        assert not said
        with self.running(False) as said:
            found = predict(load(), frame)
        assert any("which is off here" in message for message in said) == self.warns_when_off
        assert torch.equal(found, expected) != self.warns_when_off


class RetrainingOnInputs(Retraining):
    """For a patch that acts in the dataset, which a script may build anew for a saved model."""

    @pytest.mark.parametrize("trained_with", [False, True])
    def test_a_dataset_from_the_other_side_brings_a_warning(self, trained_with):
        with self.running(trained_with):
            weights = self.build()[2].state_dict()
        with self.running(not trained_with) as said:
            _, data, model = self.build()
            model.load_state_dict(weights)
            predict(model, data)
        expected = "which is off here" if trained_with else "and the model without it"
        assert any(expected in message for message in said)
