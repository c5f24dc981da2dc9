"""Test signals."""

import torch

SOUND = torch.stack([0.8 * torch.sin(torch.arange(8000) / 9), 0.3 * torch.cos(torch.arange(8000) / 20)])


def noise_then_tone(rate, channels=1):
    """Its first frames are its largest, so a length guessed from them is too short."""
    noise = torch.rand(rate, generator=torch.Generator().manual_seed(0)) - 0.5
    return torch.cat([noise, torch.sin(torch.arange(5 * rate) / 20) / 4]).repeat(channels, 1)
