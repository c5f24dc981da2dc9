from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="dcshift with limiter_gain overwrites its input.",
    cause="It writes into the tensor that it is given. Without limiter_gain it returns a new one.",
    change="Works on a copy.",
    workaround="A clone of your own may stay. If you relied on the change in place, use the result.",
    targets=["torchaudio.functional.filtering"],
    symbols=["torchaudio.functional.filtering.dcshift"],
    calls=["dcshift"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"the input became"]),
    kind="silent",
    cannot_tell="Whether the script reads its input again is not known.",
)
