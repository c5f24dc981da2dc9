import pickle

import numpy as np
import pytest
import torch
import torch.distributed as dist
from support.ranks import RANK, WORLD

from compatshim.kit.torch import ranks


def value_of(rank):
    """Each rank's has another size."""
    return {"small": np.arange(3) + rank, "large": [np.arange(9_000.0).reshape(30, 300).T + rank] * rank}


@pytest.mark.parametrize("inference", [False, True])
def test_every_rank_gets_every_value_through_a_bounded_buffer(inference, monkeypatch):
    held, all_gather_object = [], dist.all_gather_object

    def measure(outputs, own):
        all_gather_object(outputs, own)
        held.append((WORLD + 1) * max(len(pickle.dumps(each)) for each in outputs))  # what torch puts on the device

    monkeypatch.setattr(dist, "all_gather_object", measure)
    monkeypatch.setattr(ranks, "BUFFER_BYTES", 20_000)
    own = value_of(RANK)
    with torch.inference_mode(inference):
        values = ranks.gather(own)
    np.testing.assert_equal(values, [value_of(rank) for rank in range(WORLD)])
    assert values[RANK] is own
    assert 19_000 < max(held) < 20_500
