from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="save writes integer samples as a square wave at full scale.",
    cause=(
        "It turns them into floats without scaling them, and the encoder clips those to [-1, 1]. Up to 2.8 it wrote "
        "the samples."
    ),
    change="Scales uint8, int16 and int32 to [-1, 1] first.",
    workaround="Dividing by 32768 yourself may stay.",
    targets=["torchaudio._torchcodec"],
    symbols=["torchaudio._torchcodec.save_with_torchcodec"],
    calls=["save", "save_with_torchcodec"],
    gates=[Gate(TORCHAUDIO, since="2.9")],
    reproducer=Reproducer(
        needs=["torchaudio.without_native_ops"], fails_with=[r"the samples are off by"], may_skip=["needs torchcodec"]
    ),
    upstream=["https://github.com/pytorch/audio/issues/4211"],
    kind="silent",
)
