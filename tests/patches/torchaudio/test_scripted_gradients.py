"""Scripted and traced code has Python's values and gradients.

Patches: torchaudio.scripted_gradients_lost
Needs: torchaudio>=2.11 torch>=2.11 torch<2.16
"""

import pytest
import torch
import torchaudio.functional as F
import torchaudio.transforms as T
from support.differential.torchaudio_setup import noise, saved, transducer_batch
from support.laws import in_pairs
from support.tracing import in_every_way
from torch.testing import assert_close

import compatshim

pytestmark = pytest.mark.usefixtures("patched")


def converted(way, call, inputs):
    """The trace's example is short and wants no gradient."""
    example = (inputs[0].detach()[..., :5], *(each.detach() for each in inputs[1:]))
    return saved(torch.jit.script(call) if way == "script" else torch.jit.trace(call, example))


def assert_trains_alike(ours, python, inputs, **tolerance):
    outputs, wanted = [call(*inputs) for call in (ours, python)], [each for each in inputs if each.requires_grad]
    assert torch.equal(*outputs)
    weights = noise(outputs[0].numel(), seed=2).view_as(outputs[0]).to(outputs[0])
    assert_close(*(torch.autograd.grad(output, wanted, weights) for output in outputs), **tolerance)


def filtered(wave: torch.Tensor, a: torch.Tensor, b: torch.Tensor):
    return F.lfilter(wave, a, b)


@in_pairs(way=["script", "trace"], filters=[(), (2,)], order=[1, 3], trained=[[0], [1], [2], [0, 1, 2]])
def test_lfilter(way, filters, order, trained):
    a, b = (noise(*filters, order, seed=seed).double() / 2 for seed in (3, 4))
    a[..., 0] = 1.5
    inputs = [each.requires_grad_(place in trained) for place, each in enumerate([noise(3, 2, 40).double() * 4, a, b])]
    assert_trains_alike(converted(way, filtered, inputs), filtered, inputs)


@pytest.mark.parametrize("way", ["script", "trace"])
@pytest.mark.parametrize("layer", [T.Deemphasis(), T.Loudness(8000)])
def test_transforms_in_float32(way, layer):
    wave = (noise(2, 8000) / 9).requires_grad_()
    ours = torch.jit.script(layer) if way == "script" else torch.jit.trace(layer, wave.detach())
    assert_trains_alike(ours, layer, [wave], atol=1e-4, rtol=1e-3)


def test_every_tracer_gives_what_it_gives_unpatched():
    with compatshim.applied(disable="torchaudio.scripted_gradients_lost"):
        expected = in_every_way(T.Deemphasis(), noise(2, 50))
    assert_close(in_every_way(T.Deemphasis(), noise(2, 50)), expected, atol=0, rtol=0)


def test_a_filter_that_overflows_keeps_its_values():
    inputs = [noise(300).requires_grad_(), torch.tensor([1.0, -2]), torch.tensor([1.0, 0])]
    assert_close(torch.jit.script(filtered)(*inputs), filtered(*inputs), atol=0, rtol=0, equal_nan=True)


@in_pairs(reduction=["mean", "none"], clamp=[-1.0, 0.1], fused_log_softmax=[True, False])
def test_rnnt_loss(reduction, clamp, fused_log_softmax):
    loss = T.RNNTLoss(clamp=clamp, reduction=reduction, fused_log_softmax=fused_log_softmax)
    logits, *rest = transducer_batch()
    assert_trains_alike(saved(torch.jit.script(loss)), loss, [logits.log_softmax(-1).requires_grad_(), *rest])
