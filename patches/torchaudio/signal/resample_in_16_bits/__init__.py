from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="resample badly distorts bfloat16 and float16 audio.",
    cause=(
        "It computes the positions of its filter's taps in the waveform's type, which can't tell them apart. "
        "Resample(...).to(dtype) gives the right result."
    ),
    change="Builds the filter in float32, and rounds it to that type.",
    workaround="Resampling in float32 may stay.",
    targets=["torchaudio.functional.functional"],
    symbols=["torchaudio.functional.functional._get_sinc_resample_kernel"],
    calls=["resample", "Resample", "speed", "pitch_shift", "PitchShift"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"bfloat16 is off by"]),
    kind="silent",
    changes_features=True,
)
