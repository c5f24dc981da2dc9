"""Asks for torchcodec by name, and so gets its result or its error.

Needs: torchaudio>=2.9 soundfile
"""

import torchaudio
from observed import report
from torchaudio_setup import write_noise

try:
    report(*torchaudio.load_with_torchcodec(write_noise("a.wav")))
except (ImportError, RuntimeError, OSError) as error:
    report(type(error).__name__, str(error).splitlines()[0])
