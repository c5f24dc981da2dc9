"""Patches: gluonts.raise_training_error gluonts.swallowed_error gluonts.resume_checkpoint
Needs: gluonts>=0.17
"""

import warnings

import pytest
import torch
from gluonts.torch.model.estimator import pl

from compatshim import CompatshimWarning
from compatshim.patches.gluonts._toy import DATA, estimator

pytestmark = pytest.mark.usefixtures("patched")


def ours(caught):
    return [str(each.message) for each in caught if each.category is CompatshimWarning]


@pytest.fixture(autouse=True)
def _distributions_refuse_nan(monkeypatch):
    monkeypatch.setattr(torch.distributions.Distribution, "_validate_args", True)  # an earlier torch.compile unsets it


def spoil(network):
    for weight in network.parameters():
        weight.data.fill_(float("nan"))


def test_a_late_error_is_raised():
    def fail(trainer, network):
        if trainer.current_epoch == 1:
            raise OSError("the disk is full")

    model = estimator(max_epochs=3, callbacks=[pl.callbacks.LambdaCallback(on_train_epoch_start=fail)])
    with warnings.catch_warnings(record=True) as caught, pytest.raises(OSError, match="the disk is full") as failure:
        warnings.simplefilter("always")
        model.train(DATA)
    assert failure.value.__notes__[-1].endswith("=gluonts.raise_training_error") and not ours(caught)


def test_diverged_weights_give_the_best_epoch_and_a_warning():
    def weights(**trainer):
        pl.seed_everything(0)
        return estimator(**trainer).train(DATA).network.state_dict()

    diverge = pl.callbacks.LambdaCallback(
        on_train_epoch_start=lambda trainer, net: trainer.current_epoch and spoil(net)
    )
    with pytest.warns(CompatshimWarning, match="training failed after 1 complete"):
        torch.testing.assert_close(weights(max_epochs=3, callbacks=[diverge]), weights(max_epochs=1))


def test_a_best_checkpoint_that_has_diverged_too_is_an_error():
    diverge = pl.callbacks.LambdaCallback(on_train_epoch_end=lambda _, network: spoil(network))
    with pytest.raises(ValueError, match="nan"):
        estimator(max_epochs=3, callbacks=[diverge]).train(DATA)


class CountsEpochs(pl.Callback):
    epochs = 0

    def on_train_epoch_end(self, trainer, module):
        self.epochs += 1

    def state_dict(self):
        return {"epochs": self.epochs}

    def load_state_dict(self, state):
        self.epochs = state["epochs"]


class CountsInTheCheckpoint(pl.Callback):
    def on_save_checkpoint(self, trainer, module, checkpoint):
        checkpoint["count"] = 1

    def on_load_checkpoint(self, trainer, module, checkpoint):
        self.count = checkpoint.get("count", 0)


def checkpoint_of(*callbacks):
    return estimator(callbacks=list(callbacks)).train_model(DATA).trainer.checkpoint_callback.best_model_path


def resume(path, *callbacks):
    return estimator(max_epochs=2, callbacks=list(callbacks)).train_model(DATA, ckpt_path=path).trainer.global_step


@pytest.mark.parametrize("kind", [CountsEpochs, CountsInTheCheckpoint])
def test_a_callback_does_not_start_afresh_unnoticed(kind):
    path = checkpoint_of(kind())
    older = {name: value for name, value in torch.load(path).items() if name != "callbacks_left_out"}
    torch.save(older, "from-0.2.0.ckpt")
    for each in (path, "from-0.2.0.ckpt"):
        with pytest.raises(ValueError, match=f"{kind.__name__}.*ModelCheckpoint of your own"):
            resume(each, kind())


def test_a_checkpoint_of_ones_own_resumes_the_callback():
    checkpoint_of(CountsEpochs(), pl.callbacks.ModelCheckpoint("own", "full"))
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        resume("own/full.ckpt", counter := CountsEpochs(), CountsInTheCheckpoint())
    assert counter.epochs == 2 and not ours(caught)


def test_lightnings_callbacks_and_new_ones_resume():
    path = checkpoint_of(pl.callbacks.EarlyStopping("train_loss"))
    assert resume(path, pl.callbacks.EarlyStopping("train_loss"), CountsEpochs()) == 4
