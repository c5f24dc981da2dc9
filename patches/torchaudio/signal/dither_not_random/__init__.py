from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="dither adds no noise, only an offset. Its Gaussian form also changes its input, and fails on mono.",
    cause=(
        "It adds a triangular window over the clip, or some of the clip's own samples. Its documentation describes "
        "random noise of these densities."
    ),
    change="Adds such noise to each sample. It follows from torch's seed.",
    workaround="Delete any noise that you add first, or there is twice as much.",
    targets=["torchaudio.functional.filtering"],
    symbols=["torchaudio.functional.filtering._apply_probability_distribution"],
    calls=["dither"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"0\.25 steps became"]),
    kind="silent",
    changes_features=True,
)
