"""These tests run on every rank at once: torchrun --nproc_per_node=N -m pytest -x tests/ranks"""

import time

import pytest
import torch.distributed as dist

from compatshim.patches._ranks import from_first_rank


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
