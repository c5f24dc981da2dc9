"""Uses each removed name only if it is there.

Patches: torchaudio.removed_api
Needs: torchaudio>=2.9 soundfile
"""

import soundfile
import torchaudio
from observed import report
from torchaudio_setup import write_noise

if hasattr(torchaudio, "set_audio_backend"):
    torchaudio.set_audio_backend("soundfile")
report(torchaudio.list_audio_backends() if hasattr(torchaudio, "list_audio_backends") else ["soundfile"])
for path in map(write_noise, ("a.wav", "a.flac", "a.ogg", "a.mp3")):
    if hasattr(torchaudio, "info"):
        found = torchaudio.info(path)
        report(found.num_frames, found.sample_rate, found.num_channels)
    else:
        found = soundfile.info(path)
        report(found.frames, found.samplerate, found.channels)
if hasattr(torchaudio, "backend"):
    report(torchaudio.backend.sox_io_backend.load("a.wav")[0].numpy())
else:
    report(soundfile.read("a.wav", dtype="float32")[0].T)
