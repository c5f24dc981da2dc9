"""Ask for a decoder that is deeper than the encoder, and for one that is shallower."""

from compatshim.kit.repro import require
from gluonts import torch as models

if hasattr(models, "TiDEEstimator"):
    for encoder, decoder in [(1, 3), (3, 2)]:
        estimator = models.TiDEEstimator("D", 2, num_layers_encoder=encoder, num_layers_decoder=decoder)
        depth = len(estimator.create_lightning_module().model.dense_decoder.decoder)
        require(depth == decoder, f"the decoder has {depth} layers, not {decoder}")
