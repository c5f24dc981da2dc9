from compatshim import Gate, Patch, Reproducer, Target

from ... import TORCHAUDIO

PATCH = Patch(
    summary=(
        "speed's lengths can disagree with its waveform, and beyond 2**24 samples resample's length is off by a sample "
        "or more."
    ),
    cause="They compute lengths in float32, each in its own way. In 2.0 only speed's lengths are in float32.",
    change=(
        "Corrects a length that is off by a whole sample or more, and gives a clip without padding the length of the "
        "waveform. Other lengths, and the samples, stay the same."
    ),
    workaround="Padding or cutting to a length of your own may stay.",
    targets=["torchaudio.functional.functional", Target("torchaudio.transforms._transforms", "apply_to_transform")],
    symbols=[
        "torchaudio.functional.functional._apply_sinc_resample_kernel",
        "torchaudio.functional.functional.speed",
        "Speed.forward",
    ],
    calls=["resample", "Resample", "speed", "Speed", "SpeedPerturbation", "pitch_shift", "PitchShift"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"16777845 became"]),
    kind="silent",
)
