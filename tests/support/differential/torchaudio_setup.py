"""Inputs that the programs share."""

import soundfile
import torch


def write_noise(path, channels=2, **options):
    generator = torch.Generator().manual_seed(0)
    soundfile.write(path, (torch.rand(8000, channels, generator=generator) - 0.5).numpy(), 16000, **options)
    return path


def transducer_batch():
    """Features, targets, and the lengths of both."""
    torch.manual_seed(0)
    return (
        torch.rand(2, 6, 3, 5),
        torch.tensor([[1, 2], [3, 1]]).int(),
        torch.tensor([6, 5]).int(),
        torch.tensor([2, 1]).int(),
    )
