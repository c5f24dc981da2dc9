from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary=(
        "On a 16-bit spectrogram, masks vanish or pass their limit: beyond 256 steps in bfloat16, and 2048 in float16."
    ),
    cause="It numbers the columns in the spectrogram's own type, which rounds the numbers.",
    change="Masks such a spectrogram in float32.",
    workaround="Masking in float32 may stay.",
    targets=["torchaudio.functional.functional"],
    symbols=[
        "torchaudio.functional.functional.mask_along_axis",
        "torchaudio.functional.functional.mask_along_axis_iid",
    ],
    calls=["TimeMasking", "FrequencyMasking", "SpecAugment", "mask_along_axis", "mask_along_axis_iid"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"bfloat16 masks \d+ values"]),
    kind="silent",
)
