"""A read sees what was logged before it, or is refused.

Patches: qlib.metrics_race
"""

import threading
import time

import pytest
import qlib
from qlib.workflow import R


@pytest.fixture
def recorder(patched, tmp_path):
    qlib.init(provider_uri=".")
    with R.start(experiment_name="test", uri=f"file:{tmp_path}/mlruns"):
        yield R.get_recorder()


def test_a_read_that_would_miss_a_stalled_write_is_refused(recorder, monkeypatch):
    assert recorder.list_metrics() == {}
    monkeypatch.setattr("compatshim.patches.qlib.workflow.metrics_race.fix._PATIENCE_SECONDS", 0.05)
    go_on = threading.Event()
    recorder.async_log(go_on.wait)
    recorder.log_metrics(score=1.0)
    try:
        with pytest.raises(TimeoutError, match=r"log_metrics.*qlib\.metrics_race$"):
            recorder.list_metrics()
        assert recorder.list_params()
    finally:
        go_on.set()


def test_other_ways_to_read_the_run_wait_too(recorder):
    twin = R.get_recorder(recorder_id=recorder.id, experiment_name="test")
    assert twin is not recorder
    reads = [twin.list_metrics, lambda: R.get_exp().search_records(max_results=9)[0].data.metrics]
    for step, read in enumerate(reads):
        recorder.async_log(time.sleep, 0.2)
        recorder.log_metrics(step=step, score=step)
        assert read() == {"score": step}


def test_a_path_on_a_windows_drive_is_a_file_store():
    from compatshim.patches.qlib.workflow.metrics_race.fix import _is_file_store

    assert all(map(_is_file_store, [r"C:\mlruns", r"file:C:\mlruns", "mlruns"])) and not _is_file_store("sqlite:///a")
