from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="CMUARCTIC cuts each transcript three characters before its first comma.",
    cause="It reads the file as CSV, and uses the first field.",
    change="Reads whole lines.",
    workaround="Reading the transcripts yourself may stay.",
    targets=["torchaudio.datasets.cmuarctic"],
    symbols=["CMUARCTIC.__init__"],
    calls=["CMUARCTIC"],
    gates=[Gate(TORCHAUDIO, since="2.9", fixed="2.10")],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"the transcript is"]),
    kind="silent",
    changes_features=True,
)
