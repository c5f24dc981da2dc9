"""Defines info itself, and gives load its first argument under the present name.

Needs: torchaudio>=2.9 soundfile
"""

import soundfile
import torchaudio
from observed import report
from torchaudio_setup import write_noise

torchaudio.info = soundfile.info
path = write_noise("a.wav")
try:
    shape = tuple(torchaudio.load(uri=path, channels_first=False)[0].shape)
except (ImportError, RuntimeError):
    shape = soundfile.read(path)[0].shape
report(torchaudio.info(path).frames, shape)
