from compatshim import Gate, Patch, Reproducer, Target

from ... import TORCHAUDIO

PATCH = Patch(
    summary=(
        "For some clips of more than a few seconds, resample's length is off by a sample or more, and so are speed's "
        "lengths."
    ),
    cause="They round the length up in float32. In 2.0 only speed's lengths are, so they disagree with its waveform.",
    change="Computes both in integers. The other samples stay the same.",
    workaround=(
        "Padding or cutting to a length of your own may stay. Lengths that you stored may now be off by a sample."
    ),
    targets=["torchaudio.functional.functional", Target("torchaudio.transforms._transforms", "apply_to_transform")],
    symbols=[
        "torchaudio.functional.functional._apply_sinc_resample_kernel",
        "torchaudio.functional.functional.speed",
        "Speed.forward",
    ],
    calls=["resample", "Resample", "speed", "Speed", "SpeedPerturbation", "pitch_shift", "PitchShift"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"160079 became"]),
    kind="silent",
)
