"""Models and bundles for the reproducers, which can't download weights."""

import dataclasses
from typing import Any

import torch
import torchaudio


def tiny_bundle(name: str) -> Any:
    """The bundle of this name, with three narrow layers and seeded random weights."""
    bundle = getattr(torchaudio.pipelines, name)
    settings = {
        **bundle._params,
        **{key: 0.0 for key in bundle._params if "drop" in key},
        "extractor_conv_layer_config": [(4, 4, 2)],
        "encoder_embed_dim": 8,
        "encoder_pos_conv_kernel": 4,
        "encoder_pos_conv_groups": 2,
        "encoder_num_layers": 3,
        "encoder_num_heads": 2,
        "encoder_ff_interm_features": 8,
    }
    tiny = dataclasses.replace(bundle, _params=settings)
    torch.manual_seed(0)
    weights = dict(network_of(tiny).state_dict())
    tiny._get_state_dict = lambda dl_kwargs: dict(weights)
    return tiny


def network_of(bundle: Any, **changes: Any) -> Any:
    """A new network with the bundle's settings."""
    build = torchaudio.models.wavlm_model if bundle._model_type == "WavLM" else torchaudio.models.wav2vec2_model
    return build(**{**bundle._params, **changes}).eval()


def clips(count: int) -> Any:
    """Each is 40 samples long, and ten times as quiet as the one before."""
    return torch.arange(count * 40.0).square().sin().view(count, 40) / 10 ** torch.arange(count)[:, None]
