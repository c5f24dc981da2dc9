"""Decodes without a language model.

Needs: torchaudio<2.1
"""

import torch
from observed import report
from torchaudio.models.decoder import ctc_decoder

((best,),) = ctc_decoder(None, ["-", "|", "a"])(torch.tensor([[[-9.0, -9.0, 0.0]]]))
report(best.tokens, best.score)
