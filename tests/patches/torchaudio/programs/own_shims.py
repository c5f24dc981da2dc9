"""Defines the removed names itself, some outright and some only if they are absent.

Needs: torchaudio>=2.9 soundfile
"""

import collections
import sys
import types

import soundfile
import torchaudio
from observed import report
from torchaudio_setup import write_noise

if not hasattr(torchaudio, "AudioMetaData"):
    torchaudio.AudioMetaData = collections.namedtuple("AudioMetaData", "sample_rate num_frames num_channels")


def info(path):
    found = soundfile.info(path)
    return torchaudio.AudioMetaData(sample_rate=found.samplerate, num_frames=found.frames, num_channels=found.channels)


torchaudio.info = info
torchaudio.list_audio_backends = lambda: ["mine"]
for name in ("torchaudio.backend", "torchaudio.backend.common"):
    sys.modules[name] = types.ModuleType(name)
sys.modules["torchaudio.backend.common"].AudioMetaData = torchaudio.AudioMetaData

from torchaudio.backend.common import AudioMetaData  # noqa: E402

found = torchaudio.info(write_noise("a.wav", channels=1))
report(isinstance(found, AudioMetaData), found.num_frames, found.num_channels, torchaudio.list_audio_backends())
