from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="detect_pitch_frequency reads a fading tone an octave or more too low, and some steady ones too.",
    cause=(
        "It divides the correlation by the frames' energies, where its formula has their roots, which favours long "
        "periods in a fade. And it prefers a shorter period that fits as well only if the longer one is in the "
        "second half of its range."
    ),
    change="Keeps the period that it finds, unless by that formula a much shorter one fits within 1% as well.",
    workaround="If you double a pitch that seems too low, stop.",
    targets=["torchaudio.functional.functional"],
    symbols=["torchaudio.functional.functional.detect_pitch_frequency"],
    calls=["detect_pitch_frequency"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"400 Hz reads as"]),
    kind="silent",
    changes_features=True,
)
