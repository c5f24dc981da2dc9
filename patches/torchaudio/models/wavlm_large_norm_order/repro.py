"""Compare the bundle's network with one that has its weights, and its norms first as wavlm_large() does."""

from compatshim.kit.repro import require
from compatshim.patches.torchaudio.models._tiny import clips, network_of, tiny_bundle

bundle = tiny_bundle("WAVLM_LARGE")
expected = network_of(bundle, encoder_layer_norm_first=True)
expected.load_state_dict(bundle._get_state_dict(None))
error = (bundle.get_model().model(clips(1))[0] - expected(clips(1))[0]).abs().max()
require(error < 1e-5, f"the bundle is off by {error}")
