"""Patches: gluonts.spawn_loader gluonts.cache_shared_position gluonts.pandas_dataset_reindexes_frames
Needs: gluonts>=0.14.2
"""

import copy
import json
import pickle
import threading
from itertools import islice

import numpy as np
import pandas as pd
import pytest
from gluonts.dataset.common import FileDataset
from gluonts.dataset.pandas import PandasDataset
from gluonts.itertools import Cached, Map

from compatshim.patches.gluonts._toy import estimator

pytestmark = pytest.mark.usefixtures("patched")


def write(path, *levels):
    lines = [json.dumps({"start": "2021-01-01", "target": [level + step for step in range(20)]}) for level in levels]
    path.write_text("\n".join(lines) + "\n")
    return path


def levels(data):
    return [entry["target"][0] for entry in data]


def frames():
    days = pd.period_range("2021-01-01", periods=20, freq="D")
    return {name: pd.DataFrame({"target": np.arange(20.0) + ord(name)}, days) for name in "ab"}


class OwnCache(Cached):
    pass


DATASETS = {
    "file": lambda folder: FileDataset(write(folder / "a.json", 1, 2), "D", cache=True),
    "folder": lambda folder: FileDataset(
        write(folder / "a.json", 1) and write(folder / "b.json", 2).parent, "D", cache=True
    ),
    "translated": lambda folder: FileDataset(write(folder / "a.json", 1), "D", cache=True, translate={"x": "target"}),
    "subclass": lambda folder: OwnCache(FileDataset(write(folder / "a.json", 1, 2), "D")),
    "dict of frames": lambda folder: PandasDataset(frames()),
    "cached frames": lambda folder: Cached(PandasDataset(list(frames().values()))),
}


@pytest.mark.parametrize("name", DATASETS)
def test_a_pickled_loader_draws_the_same_batches(name, tmp_path):
    model = estimator()
    data = model.create_transformation().apply(DATASETS[name](tmp_path))
    loader = model.create_training_data_loader(data, model.create_lightning_module())
    pickled, epochs = pickle.dumps(loader), []
    for each in (loader, pickle.loads(pickled)):
        np.random.seed(0)
        epochs.append([batch["future_target"].tolist() for batch in each])
    assert epochs[0] == epochs[1] and len(epochs[0]) == 2 and b"compatshim" not in pickled


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda data: pickle.loads(pickle.dumps(data))])
def test_a_copy_has_the_cached_entries_and_reads_the_rest(duplicate, tmp_path):
    data = FileDataset(write(tmp_path / "a.json", 1, 2, 3), "D", cache=True)
    for entry in islice(data, 2):
        entry["target"] *= 10
    assert levels(duplicate(duplicate(data))) == levels(data) == [10, 20, 3]
    (tmp_path / "a.json").unlink()
    assert levels(duplicate(data)) == [10, 20, 3]


@pytest.mark.parametrize("wrap", [lambda source: source, Cached])
def test_an_error_does_not_cut_the_cache_short(wrap):
    failures = [OSError()]

    def read(number):
        if number == 2 and failures:
            raise failures.pop()
        return number

    cached = Cached(wrap(Map(read, range(4))))
    with pytest.raises(OSError):
        list(cached)
    assert list(cached) == [0, 1, 2, 3]


def test_readers_in_two_threads():
    found = []
    other = threading.Thread(target=lambda: found.append(list(cached)))

    def read(number):
        if number == 0:
            other.start()
            other.join(0.05)  # long enough to overtake, unless it is held back
        return number

    cached = Cached(Map(read, range(3)))
    found.append(list(cached))
    other.join()
    assert found == [[0, 1, 2]] * 2


@pytest.mark.parametrize("timestamp", [None, "day"])
def test_frames_keep_their_index_and_order(timestamp):
    frame = frames()["a"][::-1].assign(day=lambda rows: rows.index.to_timestamp())
    frame = frame.reset_index(drop=True) if timestamp else frame
    before, data = frame.copy(), PandasDataset(frame, timestamp=timestamp, freq="D")
    assert levels(data) == levels(data) == [ord("a")]
    pd.testing.assert_frame_equal(frame, before)
