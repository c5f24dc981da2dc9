"""Small Qlib tasks on which a fix changes the features. Earlier releases can run them too."""

import pickle
from pathlib import Path

import numpy as np
import pandas as pd
from qlib.contrib.data.processor import ConfigSectionProcessor
from qlib.data.dataset import DatasetH
from qlib.data.dataset.handler import DataHandlerLP
from qlib.data.dataset.loader import DataLoader, NestedDataLoader
from qlib.data.dataset.processor import Fillna, RobustZScoreNorm
from qlib.model.base import ModelFT

DAYS = pd.bdate_range("2022-01-03", periods=12)
SEGMENTS = {"train": (DAYS[0], DAYS[7]), "test": (DAYS[8], DAYS[11])}
INDEX = pd.MultiIndex.from_product([DAYS, list("ABCDE")], names=["datetime", "instrument"])


class Table(DataLoader):
    def __init__(self, seed, *columns, gaps=()):
        self.seed, self.columns, self.gaps = seed, [tuple(each.split(".")) for each in columns], list(gaps)

    def load(self, instruments=None, start_time=None, end_time=None):
        values = np.random.RandomState(self.seed).rand(len(INDEX), len(self.columns)).astype("float32") + 1
        values[self.gaps, 0] = np.nan
        return pd.DataFrame(values, INDEX, pd.MultiIndex.from_tuples(self.columns))


class Regression(ModelFT):
    """A user's own model. Like a tree, it takes NaN for a value of its own."""

    def fit(self, dataset, reweighter=None):
        train = dataset.prepare("train", col_set=["feature", "label"], data_key="learn")
        self.weights = np.linalg.lstsq(train["feature"].fillna(9), train["label"].iloc[:, 0], rcond=None)[0]
        return self

    def finetune(self, dataset):
        self.weights = (self.weights + Regression().fit(dataset).weights) / 2

    def predict(self, dataset, segment="test"):
        return dataset.prepare(segment, col_set="feature").fillna(9) @ self.weights


def dataset(loader, *processors):
    return DatasetH(DataHandlerLP(data_loader=loader, infer_processors=list(processors)), SEGMENTS)


def nested(shared="a"):
    """With the bug, the first two loaders' features get suffixes, and a model sees only the third's."""
    tables = [Table(0, "feature.a", "label.y"), Table(1, f"feature.{shared}"), Table(2, "feature.c")]
    return dataset(NestedDataLoader(tables))


def filled(gaps=(3, 7, 44)):
    table = Table(0, "feature.a", "feature.b", "label.y", gaps=gaps)
    return dataset(table, RobustZScoreNorm(DAYS[0], DAYS[7], "feature"), Fillna("feature"))


def sections():
    return dataset(Table(0, "feature.MAX5", "feature.KMID", "label.LABEL0"), ConfigSectionProcessor("feature"))


class OwnCall(ConfigSectionProcessor):
    def __call__(self, df):
        return super().__call__(df)


def only_labels():
    return dataset(Table(0, "feature.KMID", "label.LABEL0"), OwnCall("label"))


def reloaded(saved):
    """As Qlib's online updater prepares a saved dataset."""
    saved.setup_data(handler_kwargs={"init_type": DataHandlerLP.IT_LS})
    return saved


def store(*names):
    for name in names:
        data = globals()[name]()
        model = Regression().fit(data)
        model.to_pickle(f"{name}.model")
        data.to_pickle(f"{name}.dataset")
        Path(f"{name}.forecast").write_bytes(pickle.dumps(model.predict(data)))
