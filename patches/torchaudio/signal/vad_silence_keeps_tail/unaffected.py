"""Trims the silence before a voice."""

from observed import report
from torchaudio.functional import vad

from compatshim.patches.torchaudio.signal._voice import RATE, voice_after

report(vad(voice_after(0.5), RATE))
