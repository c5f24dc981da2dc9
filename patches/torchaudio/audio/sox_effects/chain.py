"""Sends a tensor through a chain of SoX effects, as torchaudio 2.0 did: in 32-bit integers, with nothing added."""

from __future__ import annotations

import re
import struct
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import torch

from compatshim.kit.refusal import refusal

from . import program

_FULL_SCALE = 2**31
_BITS = {torch.uint8: 8, torch.int16: 16, torch.int32: 32}
_RAW = ["-t", "raw", "-e", "signed", "-b", "32"]
_RATE_OPTION_WITH_VALUE = re.compile(r"-[a-zA-Z]*[icbBApQRd]")


def apply(samples: Any, rate: int, effects: Sequence[Sequence[str]], dtype: Any) -> tuple[Any, int]:
    """`samples` and the result are (frames, channels). The result has the type `dtype`."""
    _check(effects)
    effects = [_spelt_out(list(effect), rate, samples) for effect in effects]
    final_rate, final_channels = _rate_after(effects, rate), _channels_after(effects, samples.shape[1])
    with tempfile.TemporaryDirectory(prefix="compatshim-") as folder:
        source, target = Path(folder, "in.raw"), Path(folder, "out.sox")
        _to_integers(samples).tofile(source)
        reading = [*_RAW, "-r", str(rate), "-c", str(samples.shape[1]), str(source)]
        writing = ["-r", repr(final_rate), "-c", str(final_channels), str(target)]

        def run(*options: str) -> bytes:
            words = (word for effect in effects for word in effect)
            program.run(*program.global_options(), *options, *reading, *writing, *words)
            return target.read_bytes()

        may_draw = any(effect[0] in ("dither", "synth") for effect in effects)
        content = _seeded(run) if may_draw and program.SETTINGS["seed"] != program.UNSEEDED else run()
    # SoX's own format is in the machine's byte order. Its header counts the samples, and the channels.
    count, channels = struct.unpack_from("=8xQ8xI", content)
    start = len(content) - 4 * count
    return _from_integers(np.frombuffer(content, np.int32, offset=start).reshape(-1, channels), dtype), int(final_rate)


def _seeded(run: Callable[..., bytes]) -> bytes:
    """The program's only repeatable noise is the first that follows the seed 0."""
    content = run("-R")
    if content != run():  # so the chain does draw noise
        if program.SETTINGS["seed"] != program.AT_SEED_0:
            raise RuntimeError(
                refusal(
                    program.ID,
                    "These effects draw noise, and the sox program can't follow the seed of sox_utils.set_seed. Leave "
                    "out set_seed for new noise on each call, or call set_seed(0) before each for the same noise.",
                )
            )
        program.SETTINGS["seed"] = program.AT_ANOTHER_SEED
    return content


def _check(effects: Sequence[Sequence[str]]) -> None:
    """The command line has no brackets, so an option must not look like the start of another effect."""
    for effect in effects:
        if isinstance(effect, str) or not effect or not all(isinstance(word, str) for word in effect):
            raise RuntimeError(f'Invalid argument: an effect is a list of strings, such as ["gain", "-3"]: {effect!r}')
        if effect[0] not in program.effect_names():
            raise RuntimeError(f"Unsupported effect: {effect[0]}")
        if not {":", "newfile", "restart", *program.listed("EFFECTS")}.isdisjoint(effect[1:]):
            raise RuntimeError(f"Invalid effect option: {' '.join(effect)}")


def _spelt_out(effect: list[str], rate: int, samples: Any) -> list[str]:
    """What an effect leaves open, the program takes from its output file. torchaudio took it from the input."""
    name, last = effect[0], effect[-1]
    if name == "rate" and (len(effect) == 1 or last.startswith("-") or _RATE_OPTION_WITH_VALUE.fullmatch(effect[-2])):
        return [*effect, str(rate)]
    if effect == ["channels"]:
        return [name, str(samples.shape[1])]
    if name == "dither" and samples.dtype in (torch.uint8, torch.int16):
        return [name, "-p", str(_BITS[samples.dtype]), *effect[1:]]  # a later -p wins
    return effect


def _channels_after(effects: Sequence[Sequence[str]], channels: int) -> int:
    """The program also mixes to the channels of its output file."""
    for name, *options in effects:
        with suppress(ValueError, IndexError):  # the program will say what is wrong
            if name == "channels":
                channels = int(options[0])
            elif name == "remix":
                channels = sum(option not in ("-m", "-a", "-p") for option in options)
            elif name == "oops":
                channels = 2
            elif name == "reverb" and channels == 1:
                stereo_depth = [option for option in options if option not in ("-w", "--wet-only")][3:4]
                channels = 1 if stereo_depth and float(stereo_depth[0]) == 0 else 2
    return channels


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
    if np.isnan(values).any():
        message = "The samples hold NaN, which SoX can't work on. Replace it with torch.nan_to_num."
        raise RuntimeError(refusal(program.ID, message))
    return (values.astype(np.float64) * _FULL_SCALE).clip(-_FULL_SCALE, _FULL_SCALE - 1).astype(np.int32)


def _from_integers(values: Any, dtype: Any) -> Any:
    if dtype not in _BITS:
        return torch.from_numpy(values / _FULL_SCALE).to(dtype)
    step = 1 << (32 - _BITS[dtype])
    rounded = np.minimum(values.astype(np.int64) + step // 2, _FULL_SCALE - 1) // step
    return torch.from_numpy(rounded + 128 * (dtype == torch.uint8)).to(dtype)
