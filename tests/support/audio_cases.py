"""Saves and loads sounds in many ways, with whichever torchaudio is installed. Usage: audio_cases.py FOLDER [SOURCE]

It writes its files and results.pt to FOLDER. With SOURCE, it reads the files of that earlier run too.
"""

import functools
import io
import sys
from pathlib import Path

import torch
import torchaudio

# torchaudio 2.8 would prefer FFmpeg on a machine that has it.
info, load, save = (
    functools.partial(getattr(torchaudio, name), backend="soundfile") for name in ("info", "load", "save")
)

SAVES = {
    "default.wav": {},
    "16.wav": {"bits_per_sample": 16},
    "24.wav": {"encoding": "PCM_S", "bits_per_sample": 24},
    "signed.wav": {"encoding": "PCM_S"},
    "8.wav": {"bits_per_sample": 8},
    "32.wav": {"bits_per_sample": 32},
    "double.wav": {"encoding": "PCM_F", "bits_per_sample": 64},
    "ulaw.wav": {"encoding": "ULAW"},
    "alaw.wav": {"encoding": "ALAW", "bits_per_sample": 8},
    "default.flac": {},
    "24.flac": {"bits_per_sample": 24},
    "8.flac": {"bits_per_sample": 8},
    "default.ogg": {},
    "opus.ogg": {"encoding": "opus"},
    "default.mp3": {},
}
LOADS = [
    {},
    {"frame_offset": 1234},
    {"frame_offset": 100, "num_frames": 50, "channels_first": False},
    {"frame_offset": 15990, "num_frames": 50},
    {"frame_offset": 99999},
    {"frame_offset": -9000, "num_frames": 50},
    {"normalize": False},
]
# torchaudio 2.8 refuses normalize=False for these on its soundfile backend.
NOT_AS_STORED = ("24.wav", "8.wav", "ulaw.wav", "alaw.wav")


def read_all(folder):
    results = {}
    for path in sorted(folder.glob("*.*")):
        if path.suffix != ".pt":
            results[path.name, "info"] = vars(info(path))
            results[path.name, "object"] = load(io.BytesIO(path.read_bytes()))
            for options in LOADS[: -1 if path.name in NOT_AS_STORED else None]:
                results[path.name, str(options)] = load(path, **options)
    return results


def main(folder, source=None):
    time = torch.arange(16000) / 16000
    sound = torch.stack([0.8 * torch.sin(2000 * time), 0.3 * torch.cos(900 * time)])
    for name, options in SAVES.items():
        save(folder / name, sound, 16000, **options)
    save(folder / "int16.wav", (sound * 32767).short().t(), 16000, channels_first=False)
    save(folder / "int32.flac", (sound * 2**31).int(), 16000)
    save(folder / "loud.wav", sound * 2, 16000, bits_per_sample=16)
    with open(folder / "object.flac", "wb") as file:
        save(file, sound, 16000, format="flac")
    torch.save({"own": read_all(folder), "source": read_all(source or folder)}, folder / "results.pt")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
