import numpy as np
import pytest
import torch
from support.ranks import RANK, WORLD

from compatshim.patches._ranks import gather


def value_of(rank):
    """Large arrays travel apart from the pickle, and each rank has a different number of them."""
    large = np.arange(120_000.0).reshape(400, 300) + rank
    locked = large + 1
    locked.flags.writeable = False
    return {"small": np.arange(3) + rank, "large": [large, large.T, large[::2], locked, large[:0]] * rank}


@pytest.mark.parametrize("inference", [False, True])
def test_every_rank_gets_every_value(inference):
    own = value_of(RANK)
    with torch.inference_mode(inference):
        values = gather(own)
    np.testing.assert_equal(values, [value_of(rank) for rank in range(WORLD)])
    assert values[RANK] is own
    assert values[1]["large"][0].flags.writeable
