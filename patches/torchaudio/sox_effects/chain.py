"""Sends a tensor through a chain of SoX effects, as torchaudio 2.0 did: in 32-bit integers, with nothing added."""

from __future__ import annotations

import struct
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import torch

from . import program

_FULL_SCALE = 2**31
_BITS = {torch.uint8: 8, torch.int16: 16, torch.int32: 32}
_RAW = ["-t", "raw", "-e", "signed", "-b", "32"]


def apply(samples: Any, rate: int, effects: Sequence[Sequence[str]], dtype: Any) -> tuple[Any, int]:
    """`samples` and the result are (frames, channels). The result has the type `dtype`."""
    words, final_rate = _words(effects), _rate_after(effects, rate)
    with tempfile.TemporaryDirectory(prefix="compatshim-") as folder:
        source, target = Path(folder, "in.raw"), Path(folder, "out.sox")
        _to_integers(samples).tofile(source)
        reading = [*_RAW, "-r", str(rate), "-c", str(samples.shape[1]), str(source)]
        program.run(*program.global_options(), *reading, "-r", repr(final_rate), str(target), *words)
        content = target.read_bytes()
    # SoX's own format is in the machine's byte order. Its header counts the samples, and the channels.
    count, channels = struct.unpack_from("=8xQ8xI", content)
    start = len(content) - 4 * count
    return _from_integers(np.frombuffer(content, np.int32, offset=start).reshape(-1, channels), dtype), int(final_rate)


def _words(effects: Sequence[Sequence[str]]) -> list[str]:
    """The command line has no brackets, so an option must not look like the start of another effect."""
    for effect in effects:
        if isinstance(effect, str) or not effect or not all(isinstance(word, str) for word in effect):
            raise RuntimeError(f'Invalid argument: an effect is a list of strings, such as ["gain", "-3"]: {effect!r}')
        if effect[0] not in program.effect_names():
            raise RuntimeError(f"Unsupported effect: {effect[0]}")
        if not {":", "newfile", "restart", *program.listed("EFFECTS")}.isdisjoint(effect[1:]):
            raise RuntimeError(f"Invalid effect option: {' '.join(effect)}")
    return [word for effect in effects for word in effect]


def _rate_after(effects: Sequence[Sequence[str]], rate: float) -> float:
    """The program resamples to the rate of its output file. So that must be the rate at which the chain ends."""
    for name, *options in effects:
        with suppress(ValueError, IndexError, ArithmeticError):  # the program will say what is wrong
            if name == "rate":
                rate = float(options[-1].removesuffix("k")) * (1000 if options[-1].endswith("k") else 1)
            elif name == "speed":
                rate *= 2 ** (float(options[0][:-1]) / 1200) if options[0].endswith("c") else float(options[0])
            elif name == "pitch":  # SoX keeps six digits of this factor
                rate /= float(f"{2 ** (-float(options[options[0] == '-q']) / 1200):g}")
            elif name in ("upsample", "downsample"):
                factor = int(options[0]) if options else 2
                rate = rate * factor if name == "upsample" else rate / factor
    return float(rate)


def _to_integers(samples: Any) -> Any:
    values = samples.detach().numpy()
    if samples.dtype in _BITS:
        return (values.astype(np.int32) - 128 * (samples.dtype == torch.uint8)) << (32 - _BITS[samples.dtype])
    return (np.nan_to_num(values.astype(np.float64)) * _FULL_SCALE).clip(-_FULL_SCALE, _FULL_SCALE - 1).astype(np.int32)


def _from_integers(values: Any, dtype: Any) -> Any:
    if dtype not in _BITS:
        return torch.from_numpy(values / _FULL_SCALE).to(dtype)
    step = 1 << (32 - _BITS[dtype])
    rounded = np.minimum(values.astype(np.int64) + step // 2, _FULL_SCALE - 1) // step
    return torch.from_numpy(rounded + 128 * (dtype == torch.uint8)).to(dtype)
