from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary=(
        "An optimizer trains PitchShift's resampling filter, and after load_state_dict its output is shifted in time."
    ),
    cause=(
        "The filter is a parameter that requires a gradient, and its width is set only where it is computed. "
        "functional.pitch_shift has a fixed filter."
    ),
    change="Freezes the filter, which stays a parameter, and sets the width when it is loaded.",
    workaround=(
        "Freezing it yourself may stay. To train it, or to resume an optimizer that was given only the parameters "
        "that require a gradient, set kernel.requires_grad = True first."
    ),
    targets=["torchaudio.transforms._transforms"],
    symbols=["PitchShift.__init__", "PitchShift.initialize_parameters", "PitchShift._load_from_state_dict"],
    calls=["PitchShift"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(
        needs=["torchaudio.without_native_ops"], fails_with=[r"the loaded PitchShift gives other audio"]
    ),
    kind="silent",
    cannot_tell="Whether an optimizer is given the filter is not known.",
)
