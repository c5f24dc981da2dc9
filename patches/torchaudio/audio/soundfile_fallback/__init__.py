from compatshim import Gate, Patch, Reproducer, Symptom
from compatshim.kit.dependencies import SOUNDFILE

from ... import TORCHAUDIO

PATCH = Patch(
    summary="load and save fail when torchcodec is absent, or can't load its FFmpeg.",
    cause="Since 2.9 they work through torchcodec alone, which torchaudio does not install.",
    change="Uses soundfile for them when torchcodec can't be loaded. A file is read whole, or is an error.",
    workaround=(
        "Delete the `except` branch that turns to soundfile. If it stays, it runs only for what soundfile refuses, "
        "so pass `bits_per_sample=16` to `save` to go on getting the 16-bit WAV that `soundfile.write` gave you."
    ),
    targets=["torchaudio"],
    symbols=[
        "torchaudio.load",
        "torchaudio.load_with_torchcodec",
        "torchaudio.save",
        "torchaudio.save_with_torchcodec",
    ],
    calls=["load", "save"],
    gates=[Gate(TORCHAUDIO, since="2.9")],
    symptoms=[
        Symptom(r"TorchCodec is required for (load|save)_with_torchcodec"),
        Symptom(r"Could not load libtorchcodec", frames=["torchaudio/"]),
    ],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"]),
    kind="crash",
    requires=[SOUNDFILE],
    for_dependencies=True,
)
