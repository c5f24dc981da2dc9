from compatshim import Library

from .._tested import NEWEST_TESTED, RELEASES

TORCHAUDIO = Library(
    "torchaudio",
    tested=NEWEST_TESTED["torchaudio"],
    oldest="2.0",
    preload=["torch"],
    models=["torchaudio.models"],
    releases=RELEASES["torchaudio"],
)
