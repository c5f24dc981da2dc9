import pytest
import torch

from compatshim.kit.torch.randomness import undisturbed


@pytest.mark.parametrize("index", [0, 1])
def test_draws_on_the_current_gpu_leave_no_trace(index):
    torch.cuda.set_device(index)
    before = torch.cuda.get_rng_state(index)
    with undisturbed():
        torch.rand(3, device="cuda")
        assert not torch.cuda.get_rng_state(index).equal(before)
    assert torch.cuda.get_rng_state(index).equal(before)
