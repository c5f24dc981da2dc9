"""What a script does about a bug by itself still works."""

import threading
from types import SimpleNamespace

import pytest
import torch
from qlib.contrib.model.pytorch_nn import DNNModelPytorch
from qlib.utils.paral import AsyncCaller, ParallelExt
from qlib.workflow.recorder import MLflowRecorder

import compatshim


def test_an_own_alias_for_joblibs_dict(patched):
    workers = ParallelExt(n_jobs=1)
    workers._backend_args = {"own": 1}
    assert workers._backend_args == {"own": 1}


def test_a_scheduler_taught_to_take_verbose_gets_it(monkeypatch):
    scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau
    build = scheduler.__init__

    def remember(self, *args, verbose=False, **kwargs):
        build(self, *args, **kwargs)
        self.talks = verbose

    monkeypatch.setattr(scheduler, "__init__", remember)
    with compatshim.applied(strict=True):
        assert DNNModelPytorch(GPU=-1, scheduler=lambda optimizer: scheduler(optimizer, verbose=True)).scheduler.talks


@pytest.mark.timeout(30, func_only=True)
def test_a_read_goes_on_if_a_queued_call_waits_for_it(patched, monkeypatch):
    monkeypatch.setattr("compatshim.patches.qlib.workflow.metrics_race.fix._PATIENCE_SECONDS", 0.2)
    queue, read = AsyncCaller(), threading.Event()
    run = SimpleNamespace(data=SimpleNamespace(metrics={"score": 1.0}))
    recorder = SimpleNamespace(async_log=queue, uri="file:mlruns", id="", client=SimpleNamespace(get_run=lambda _: run))
    queue(read.wait)
    try:
        assert MLflowRecorder.list_metrics(recorder) == {"score": 1.0}
    finally:
        read.set()
        queue.wait()
