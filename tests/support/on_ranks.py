"""Fixtures for the tests that run on every rank at once: torchrun --nproc_per_node=2 -m pytest --on=ranks"""

import importlib
import time
from contextlib import contextmanager

import pytest
import torch
import torch.distributed as dist

from compatshim.kit.overlay import Overlay
from compatshim.kit.torch.ranks import from_first_rank


@pytest.fixture(scope="session", autouse=True)
def process_group():
    dist.init_process_group("gloo")
    yield
    dist.barrier()
    time.sleep(0.5)  # older gloo can deadlock if it is torn down straight after a collective


@pytest.fixture(autouse=True)
def shared_folder(patched, tmp_path, monkeypatch):
    monkeypatch.chdir(from_first_rank(tmp_path))
    monkeypatch.delenv("PL_GLOBAL_SEED", raising=False)


@pytest.fixture
def as_under_nccl(monkeypatch):
    """Lightning evaluates in inference mode on every backend but gloo. This makes it do so here, and checks that."""

    @contextmanager
    def block(lightning, model):
        modes = []
        loops = importlib.import_module(f"{lightning.__name__}.loops.utilities")
        with monkeypatch.context() as patch:
            patch.setattr(loops, "dist", Overlay(dist, get_backend=lambda *_: "nccl"))
            hook = model.register_forward_hook(lambda *_: modes.append(torch.is_inference_mode_enabled()))
            yield
            hook.remove()
        assert any(modes)

    return block
