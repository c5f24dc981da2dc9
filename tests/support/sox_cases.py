"""Chains of effects. Run as a script under torchaudio 2.0, it saves that release's results: sox_cases.py FOLDER"""

import sys
from pathlib import Path

import torch

CHAINS = [
    "",
    "channels 1; rate 16000; gain -3",
    "speed 0.8; rate 8000",
    "speed 1.1",
    "speed 100c",
    "pitch 300; rate 8000",
    "pitch -q -200",
    "tempo 0.9",
    "rate -v 11.025k; speed 0.9",
    "downsample",
    "upsample 3",
    "remix 2 1 1",
    "remix -",
    "gain -n; pad 0 0.1; trim 0 0.6",
    "vol 3",
    "lowpass -1 300; highpass 100",
    "reverb -w",
    "fade q 0.1 0 0.1; reverse",
    "silence 1 0.01 1%",
    "sinc 300-3000",
    "overdrive 10; echo 0.8 0.9 30 0.3",
    "speed 0.9; rate",
    "speed 1.1; rate -b 90",
    "channels 1; channels",
    "channels 1; reverb 30",
]
MONO_CHAINS = ["reverb -w", "reverb 50 50 100 0", "reverb; oops", "reverb; remix -m 2", "reverb; rate 16k"]
FILES = {"int16.wav": {}, "int16.flac": {"bits_per_sample": 16}, "int16.sph": {"bits_per_sample": 16}}
FILES["ulaw.wav"] = {"encoding": "ULAW"}


def effects_of(chain):
    return [effect.split() for effect in chain.split(";") if effect]


def sound(dtype=torch.float32):
    time = torch.arange(4000.0).double()
    stereo = torch.stack([torch.sin(time / 9) / 2, torch.sin(time**1.2 / 20) / 3]) * (time > 300)
    scale, zero = {torch.int32: (2**31, 0), torch.int16: (2**15, 0), torch.uint8: (128, 128)}.get(dtype, (1, 0))
    return (stereo * scale + zero).to(dtype)


def results(folder):
    """By name, each case's samples and rate. `folder` holds float32.wav and the FILES."""
    from torchaudio.backend import sox_io_backend
    from torchaudio.sox_effects import apply_effects_file, apply_effects_tensor

    found = {chain: apply_effects_tensor(sound(), 8000, effects_of(chain)) for chain in CHAINS}
    for chain in MONO_CHAINS:
        found[f"mono {chain}"] = apply_effects_tensor(sound()[:1], 8000, effects_of(chain))
    for dtype in (torch.int32, torch.int16, torch.uint8):
        found[str(dtype)] = apply_effects_tensor(sound(dtype).t(), 8000, effects_of(CHAINS[1]), channels_first=False)
    for name in ("float32.wav", *FILES):
        for normalize in (True, False):
            found[f"{name} {normalize}"] = apply_effects_file(str(folder / name), effects_of(CHAINS[2]), normalize)
            found[f"load {name} {normalize}"] = sox_io_backend.load(str(folder / name), normalize=normalize)
    return found


if __name__ == "__main__":
    import torchaudio

    folder = Path(sys.argv[1])
    for name, options in FILES.items():
        torchaudio.save(str(folder / name), sound(torch.int16), 8000, **options)
    torchaudio.save(str(folder / "float32.wav"), sound(), 8000)
    torch.save(results(folder), folder / "expected.pt")
