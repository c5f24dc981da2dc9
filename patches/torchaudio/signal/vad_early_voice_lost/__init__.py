from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary=(
        "When the voice starts within pre_trigger_time, or within a second while another channel is silent, vad "
        "returns only the end of the clip."
    ),
    cause="The start of its slice is then negative.",
    change="Returns the whole clip.",
    workaround="Silence that you put in front may stay.",
    targets=["torchaudio.functional.filtering"],
    symbols=["torchaudio.functional.filtering.vad"],
    calls=["vad", "Vad"],
    gates=[Gate(TORCHAUDIO, fixed="2.6")],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"it keeps \d+ of"]),
    kind="silent",
    follows=["torchaudio.vad_silence_keeps_tail"],
)
