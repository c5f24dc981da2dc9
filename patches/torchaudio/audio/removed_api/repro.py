"""Ask about a WAV file, as speech packages do."""

import wave

from compatshim.kit.repro import require
import torchaudio

with wave.open("tone.wav", "wb") as file:
    file.setparams((1, 2, 8000, 0, "NONE", ""))
    file.writeframes(b"\0\1" * 800)
require(torchaudio.list_audio_backends(), "there is no backend")
found = torchaudio.info("tone.wav")
require((found.sample_rate, found.num_frames, found.encoding) == (8000, 800, "PCM_S"), f"wrong: {found}")
