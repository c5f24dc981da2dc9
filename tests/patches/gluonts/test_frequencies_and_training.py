"""Patches: gluonts.pandas_frequencies gluonts.resume_checkpoint gluonts.keep_callbacks
Needs: torch>=2.6
"""

import pickle
import sys
from fractions import Fraction

import gluonts
import numpy as np
import pandas as pd
import pytest
import torch
from gluonts.dataset.common import ListDataset
from gluonts.dataset.pandas import PandasDataset
from gluonts.evaluation import Evaluator, make_evaluation_predictions
from gluonts.time_feature import get_lags_for_frequency, get_seasonality, time_features_from_frequency_str
from gluonts.torch import DeepAREstimator
from gluonts.torch.model.estimator import pl
from support.jobs import run_job

from compatshim.kit.repro import QUIET
from compatshim.patches.gluonts._toy import DATA, estimator, recorder

pytestmark = pytest.mark.usefixtures("patched")

SAVES_OBJECTS = gluonts.__version__ < "0.17"
SPELLINGS = [
    (["H", "h", "1H"], 24, 4),
    (["2H", "2h"], 12, 4),
    (["T", "min"], 1440, 5),
    (["S", "s"], 3600, 6),
    (["M", "ME"], 12, 1),
    (["3M", "3ME"], 4, 1),
    (["Q", "QE", "Q-NOV", "QE-NOV"], 4, 1),
    (["Y", "A", "YE", "A-JUN", "YE-JUN"], 1, 0),
    (["D"], 1, 3),
    (["W", "W-SAT"], 1, 2),
]


@pytest.mark.parametrize(("spellings", "season", "features"), SPELLINGS)
def test_every_spelling_means_the_same(spellings, season, features):
    for freq in spellings:
        assert (get_seasonality(freq), len(time_features_from_frequency_str(freq))) == (season, features)
        assert get_lags_for_frequency(freq) == get_lags_for_frequency(spellings[0])
        (entry,) = ListDataset([{"start": "2020-01-01", "target": [1.0, 2.0]}], freq=freq)
        assert get_seasonality(entry["start"].freqstr) == season


def test_own_seasonalities_in_either_spelling():
    from gluonts.time_feature import get_seasonality

    assert [get_seasonality("H", {name: 168}) for name in "Hh"] == [168, 168]
    assert get_seasonality("M", {"M": 6, "h": 2}) == 6


def test_zebras_periods():
    from gluonts import zebras

    months = zebras.periods("2020-01", "ME", 3)
    assert list(map(str, months.to_pandas())) == ["2020-01", "2020-02", "2020-03"]


@pytest.mark.parametrize(
    ("step", "first"),
    [
        ("ME", "2020-01"),
        ("MS", "2020-01"),
        ("QE", "2020Q1"),
        ("QS", "2020Q1"),
        ("YE", "2020"),
        ("YS", "2020"),
        ("2ME", "2020-01"),
    ],
)
def test_pandas_datasets(step, first):
    frame = pd.DataFrame({"target": np.arange(9.0)}, pd.date_range("2020-01-01", periods=9, freq=step))
    datasets = [PandasDataset(frame)]
    if step.endswith("E"):
        long = frame.assign(item="a").reset_index(names="time")
        datasets += [PandasDataset(frame, freq=step)]
        datasets += [PandasDataset.from_long_dataframe(long, item_id="item", timestamp="time", freq=step)]
        assert [dataset.freq for dataset in datasets[1:]] == [step, step]
    for dataset in datasets:
        (entry,) = dataset
        assert (str(entry["start"]), len(entry["target"])) == (first, 9)


def test_month_end_data_from_training_to_scores():
    target = np.arange(60.0) + np.tile(np.arange(12), 5) ** 2
    data = PandasDataset(pd.DataFrame({"target": target}, pd.date_range("2015-01-31", periods=60, freq="ME")))
    model = DeepAREstimator("ME", 2, num_batches_per_epoch=1, trainer_kwargs={**QUIET, "max_epochs": 1})
    forecasts, series = map(list, make_evaluation_predictions(data, model.train(data), num_samples=3))
    scores, _ = Evaluator(num_workers=0)(series, forecasts)
    assert (str(forecasts[0].start_date), scores["seasonal_error"]) == ("2019-11", 12)


def test_callbacks_survive_a_failed_training():
    batches = []
    model = estimator(callbacks=[recorder(batches)], no_such_setting=1)
    with pytest.raises(TypeError):
        model.train(DATA)
    del model.trainer_kwargs["no_such_setting"]
    model.train(DATA)
    assert len(batches) == 2


class StopsWithoutProgress(pl.Callback):
    def __init__(self, epochs_seen):
        self.best, self.losses, self.epochs_seen = np.inf, [], epochs_seen

    def on_train_epoch_end(self, trainer, module):
        self.epochs_seen.append(trainer.current_epoch)
        self.losses.append(float(trainer.callback_metrics["train_loss"]))
        trainer.should_stop |= self.losses[-1] > 2 * self.best or self.losses[-1] > 2 * self.losses[0]
        self.best = min(self.best, self.losses[-1])


def test_a_second_training_equals_a_fresh_estimators():
    def new(epochs_seen):
        return estimator(
            max_epochs=3,
            callbacks=[
                pl.callbacks.EarlyStopping("train_loss", patience=1, min_delta=0),
                StopsWithoutProgress(epochs_seen),
            ],
        )

    def train(model, scale):
        pl.seed_everything(0)
        output = model.train_model([{**entry, "target": entry["target"] * scale} for entry in DATA])
        return output.trainer.current_epoch, [weight.tolist() for weight in output.trained_net.parameters()]

    seen = []
    reused = new(seen)
    (first_epochs, _), second = train(reused, 10), train(reused, 1e6)
    assert second == train(new([]), 1e6) and second[0] > 1
    assert seen == [*range(first_epochs), *range(second[0])]  # the script's own list keeps both trainings


def test_a_callback_that_the_script_adds_again_runs_once():
    batches, model = [], estimator()
    for _ in range(2):
        model.trainer_kwargs.setdefault("callbacks", []).append(recorder(batches))
        model.train(DATA)
    assert len(batches) == 4


class KeepsAnObject(pl.Callback):
    def state_dict(self):
        return {"share": Fraction(1, 3)}


def test_only_the_checkpoint_just_written_is_trusted():
    torch.save(Fraction(1, 3), "unrelated.pt")

    def load_another(*_):
        with pytest.raises(pickle.UnpicklingError):
            torch.load("unrelated.pt")
        loads.append(True)

    loads = []
    estimator(callbacks=[pl.callbacks.LambdaCallback(on_train_end=load_another)]).train(DATA)
    assert loads
    with pytest.raises(pickle.UnpicklingError):
        estimator().train(DATA, ckpt_path="unrelated.pt")


def test_forked_training_returns_a_predictor(tmp_path):
    (tmp_path / "job.py").write_text(
        "from compatshim.patches.gluonts._toy import DATA, estimator\n"
        "if __name__ == '__main__':\n"
        "    predictor = estimator(devices=2, strategy='ddp_fork').train([*DATA])\n"
        "    print(len(list(predictor.predict(DATA))), 'forecasts')\n"
    )
    assert "4 forecasts" in run_job(tmp_path, sys.executable, "job.py", COMPATSHIM="on")


if not SAVES_OBJECTS:

    def test_a_resumed_run_has_the_optimizers_state_and_a_safe_checkpoint():
        path = estimator(callbacks=[KeepsAnObject()]).train_model(DATA).trainer.checkpoint_callback.best_model_path
        assert torch.load(path, weights_only=True)["optimizer_states"][0]["state"][0]["step"] == 2
        with pytest.raises(ValueError, match=r"leaves out the state of .*KeepsAnObject.*=gluonts.resume_checkpoint$"):
            estimator(max_epochs=2, callbacks=[KeepsAnObject()]).train_model(DATA, ckpt_path=path)
        resumed = estimator(max_epochs=2).train_model(DATA, ckpt_path=path)
        assert any(key.startswith("ModelCheckpoint") for key in torch.load(path, weights_only=True)["callbacks"])
        (optimizer,) = resumed.trainer.optimizers
        assert optimizer.state_dict()["state"][0]["step"] == 4

    def test_an_old_checkpoint_points_to_train_from():
        estimator().train_model(DATA).trainer.save_checkpoint("old.ckpt", weights_only=True)
        with pytest.raises(ValueError, match=r"old\.ckpt lacks the optimizer's state.*train_from") as refusal:
            estimator(max_epochs=2).train(DATA, ckpt_path="old.ckpt")
        assert isinstance(refusal.value, KeyError)  # as unpatched
