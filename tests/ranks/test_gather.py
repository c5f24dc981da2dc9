import numpy as np
import pytest
import torch
import torch.distributed as dist
from support.ranks import RANK, WORLD

from compatshim.patches import _ranks


def value_of(rank):
    """Each rank's has another size."""
    return {"small": np.arange(3) + rank, "large": [np.arange(9_000.0).reshape(30, 300).T + rank] * rank}


@pytest.mark.parametrize("inference", [False, True])
def test_every_rank_gets_every_value_through_a_bounded_buffer(inference, monkeypatch):
    held, all_gather = [], dist.distributed_c10d.all_gather

    def measure(outputs, own, **options):
        held.append(sum(tensor.numel() * tensor.element_size() for tensor in (*outputs, own)))
        return all_gather(outputs, own, **options)

    monkeypatch.setattr(dist.distributed_c10d, "all_gather", measure)
    monkeypatch.setattr(_ranks, "BUFFER_BYTES", 20_000)
    own = value_of(RANK)
    with torch.inference_mode(inference):
        values = _ranks.gather(own)
    np.testing.assert_equal(values, [value_of(rank) for rank in range(WORLD)])
    assert values[RANK] is own
    assert 19_000 < max(held) < 20_500
