"""Keeps less before the voice than there is."""

from observed import report
from torchaudio.functional import vad

from compatshim.patches.torchaudio.signal._voice import RATE, voice_after

report(vad(voice_after(0.5), RATE, pre_trigger_time=0.2))
