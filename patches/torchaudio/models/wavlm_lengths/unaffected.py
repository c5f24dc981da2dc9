"""Runs a WavLM without lengths."""

from observed import report

from compatshim.patches.torchaudio.models._tiny import clips, tiny_bundle

report(tiny_bundle("WAVLM_BASE").get_model()(clips(2))[0].detach())
