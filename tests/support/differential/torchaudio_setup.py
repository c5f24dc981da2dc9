"""Inputs that the programs share."""

import io

import soundfile
import torch

HAS_TORCHSCRIPT = hasattr(torch.jit, "script")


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


def noise(*shape, seed=0):
    return torch.rand(*shape, generator=torch.Generator().manual_seed(seed)) * 2 - 1


def saved(scripted):
    torch.jit.save(scripted, file := io.BytesIO())
    return torch.jit.load(io.BytesIO(file.getvalue()))


def also_scripted(call, then=lambda scripted: scripted):
    """The call, and its TorchScript where torch has that."""
    return [call, then(torch.jit.script(call))] if HAS_TORCHSCRIPT else [call]


def seeded(function, *args):
    """The result, and what the script would draw next."""
    torch.manual_seed(0)
    return function(*args), torch.rand(1)
