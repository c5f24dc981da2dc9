from compatshim import Gate, Patch, Reproducer, Symptom
from compatshim.kit.dependencies import SOUNDFILE

from ... import TORCHAUDIO

_NAMES = "info|AudioMetaData|list_audio_backends|[gs]et_audio_backend|backend"

PATCH = Patch(
    summary="pyannote.audio, SpeechBrain and others fail on torchaudio.info, AudioMetaData or list_audio_backends.",
    cause="torchaudio 2.9 removed them, with get_audio_backend, set_audio_backend and torchaudio.backend.",
    change=(
        "Brings them back on soundfile, with the modules of torchaudio.backend, and lets load, save and info take "
        "filepath=. Without soundfile it adds none, and it never replaces one that exists."
    ),
    workaround=(
        "Delete your own definitions of these names. One that you assign outright still wins; "
        "one behind `if not hasattr(torchaudio, ...)` is skipped, and ours is used."
    ),
    targets=["torchaudio"],
    symbols=[
        "torchaudio.AudioMetaData",
        "torchaudio.backend",
        "torchaudio.backend.common",
        "torchaudio.backend.*.AudioMetaData",
        "torchaudio.backend.no_backend",
        "torchaudio.backend.no_backend.info",
        "torchaudio.backend.soundfile_backend.info",
        "torchaudio.backend.sox_io_backend.info",
        "torchaudio.backend.no_backend.load",
        "torchaudio.backend.soundfile_backend.load",
        "torchaudio.backend.sox_io_backend.load",
        "torchaudio.backend.no_backend.save",
        "torchaudio.backend.soundfile_backend.save",
        "torchaudio.backend.sox_io_backend.save",
        "torchaudio.backend.soundfile_backend",
        "torchaudio.backend.sox_io_backend",
        "torchaudio.get_audio_backend",
        "torchaudio.info",
        "torchaudio.list_audio_backends",
        "torchaudio.load",
        "torchaudio.save",
        "torchaudio.set_audio_backend",
    ],
    calls=["info", "list_audio_backends", "set_audio_backend", "AudioMetaData", "load", "save"],
    gates=[Gate(TORCHAUDIO, since="2.9")],
    symptoms=[
        Symptom(
            rf"module 'torchaudio' has no attribute '({_NAMES})'|cannot import name '({_NAMES})' from 'torchaudio'"
            r"|No module named 'torchaudio\.backend'"
        )
    ],
    upstream=[
        "https://github.com/pyannote/pyannote-audio/issues/1952",
        "https://github.com/m-bain/whisperX/issues/1270",
        "https://github.com/snakers4/silero-vad/issues/715",
    ],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"]),
    kind="crash",
    requires=[SOUNDFILE],
    for_dependencies=True,
)
