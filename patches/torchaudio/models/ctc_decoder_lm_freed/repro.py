"""Decode with a language model in Python that nothing else refers to."""

from compatshim.kit.repro import require, skip
from typing import Any
import torch
import torchaudio.models.decoder as decoders

try:
    ctc_decoder = decoders.ctc_decoder
except (ImportError, OSError, RuntimeError):
    skip("the CTC decoder does not load here")


class Indifferent(decoders.CTCDecoderLM):  # type: ignore[misc]
    def start(self, start_with_nothing: bool) -> Any:
        return decoders.CTCDecoderLMState()

    def score(self, state: Any, token: int) -> Any:
        return state.child(token), 0.0

    def finish(self, state: Any) -> Any:
        return state, 0.0


decoder = ctc_decoder(None, ["-", "|", "a"], lm=Indifferent())
((best,),) = decoder(torch.tensor([[[-9.0, -9.0, 0.0]]]))
require(2 in best.tokens, f"it decodes {best.tokens}")
