"""Names of formats and backends."""

from __future__ import annotations

_CONTAINERS = {"VORBIS": "OGG", "OPUS": "OGG", "OGA": "OGG", "SPH": "NIST", "NIS": "NIST", "AIF": "AIFF"}
KINDS_OF_WAV = ("WAV", "WAVEX", "RF64")


def container_named(name: str) -> str:
    """libsndfile's name for a format or a file extension."""
    return _CONTAINERS.get(name.upper(), name.upper())


def check_backend(backend: str | None) -> None:
    if backend not in (None, "soundfile"):
        raise ValueError(f'backend={backend!r} is not available: this torchaudio has only "soundfile".')
