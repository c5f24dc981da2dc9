"""Builds the base bundle, whose norms do come last, and loads its weights again."""

from observed import report

from compatshim.patches.torchaudio.models._tiny import clips, tiny_bundle

model = tiny_bundle("WAVLM_BASE").get_model()
model.load_state_dict(model.state_dict())
report(model(clips(1))[0].detach(), list(model.state_dict()))
