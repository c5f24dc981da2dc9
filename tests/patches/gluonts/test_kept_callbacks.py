"""Patches: gluonts.keep_callbacks
Needs: gluonts>=0.14
"""

import copy
import pickle

import pytest
from gluonts.torch.model.estimator import pl

from compatshim.patches.gluonts._toy import DATA, estimator

pytestmark = pytest.mark.usefixtures("patched")


class StopsAfter(pl.Callback):
    def __init__(self, limit):
        self.limit, self.epochs = limit, 0

    def on_train_epoch_end(self, trainer, module):
        self.epochs += 1
        trainer.should_stop = self.epochs >= self.limit


def epochs(model):
    return model.train_model(DATA).trainer.current_epoch


def test_a_setting_changed_between_trainings_stays():
    model = estimator(max_epochs=4, callbacks=[stop := StopsAfter(1)])
    assert epochs(model) == 1
    stop.limit = 2
    assert [epochs(model), epochs(model)] == [2, 2]


def test_copies_of_a_trained_estimator_have_fresh_callbacks():
    model = estimator(max_epochs=3, callbacks=[stop := StopsAfter(2)])
    stop.estimator = model
    epochs(model)
    pickled = pickle.dumps(model)
    assert [epochs(copy.deepcopy(model)), epochs(pickle.loads(pickled))] == [2, 2]
    assert stop.epochs == 2 and b"compatshim" not in pickled


class Collects(pl.Callback):
    def __init__(self, results):
        self._results, self.own, self.options = results, [], {}

    def on_train_epoch_end(self, trainer, module):
        self._results.append(trainer.current_epoch)
        self.own.append(trainer.current_epoch)


def test_only_a_callbacks_own_containers_start_afresh():
    callback = Collects([])
    first, options = callback.own, callback.options  # who else holds them makes no difference
    model = estimator(callbacks=[callback])
    epochs(model)
    epochs(model)
    assert (callback._results, callback.own, first) == ([0, 0], [0], [0]) and callback.options is options


def test_a_list_that_two_callbacks_share_stays_shared():
    one, other = Collects([]), Collects([])
    one.own = other.own = shared = []
    model = estimator(callbacks=[one, other])
    epochs(model)
    epochs(model)
    assert len(shared) == 4 and one.own is other.own is shared


class Renames(Collects):
    def __init__(self, out):
        super().__init__([])
        self.own = out


def test_a_list_that_is_kept_under_another_name_stays_the_scripts():
    model = estimator(callbacks=[Renames(out := [])])
    epochs(model)
    epochs(model)
    assert out == [0, 0]
