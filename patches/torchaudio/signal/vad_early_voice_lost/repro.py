"""Keep a second before a voice that starts after half a second."""

from compatshim.kit.repro import require
from compatshim.patches.torchaudio.signal._voice import RATE, voice_after
from torchaudio.functional import vad

clip = voice_after(0.5)
kept = vad(clip, RATE, pre_trigger_time=1.0)
require(len(kept) == len(clip), f"it keeps {len(kept)} of {len(clip)} samples")
