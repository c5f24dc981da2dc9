"""Normalises each clip on its own, over its own length."""

from types import ModuleType
from typing import Any, Optional

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import is_eager, striking_where

from ..._compiled import replace_method

BUG = Bug(__name__)
_note = striking_where(BUG)


def _normalized(waveforms: Tensor, lengths: Optional[Tensor]) -> Tensor:
    whole = torch.nn.functional.layer_norm(waveforms, [waveforms.size(-1)])
    if waveforms.dim() != 2:
        return whole  # the network raises
    if not torch.jit.is_scripting():  # noqa: SIM102  # TorchScript skips it only if it stands alone
        if is_eager() and len(waveforms) > 1:
            BUG.strikes()
    if lengths is None:
        return whole
    is_padding = torch.arange(waveforms.size(1), device=waveforms.device) >= lengths.to(waveforms.device)[:, None]
    if not torch.jit.is_scripting():
        _note(is_padding)
    count = (~is_padding).sum(1, keepdim=True).clamp(min=1)
    wide = (waveforms if waveforms.dtype == torch.float64 else waveforms.float()).masked_fill(is_padding, 0)
    centered = (wide - wide.sum(1, keepdim=True) / count).masked_fill(is_padding, 0)
    short = centered * (centered.square().sum(1, keepdim=True) / count + 1e-5).rsqrt()
    return torch.where(is_padding.any(1, keepdim=True), short.to(whole.dtype), whole)


def _is_one_clip(waveforms: Tensor, lengths: Optional[Tensor]) -> bool:
    return is_eager() and lengths is None and len(waveforms) == 1


# The wrapper of 2.0 has no options, and always normalises. TorchScript settles a `hasattr` as it compiles.
def _forward(original: Any) -> Any:
    def forward(self: Any, waveforms: Tensor, lengths: Optional[Tensor] = None) -> tuple[Tensor, Optional[Tensor]]:
        if not torch.jit.is_scripting():  # noqa: SIM102
            if _is_one_clip(waveforms, lengths):
                return original(self, waveforms, lengths)  # type: ignore[no-any-return]
        if hasattr(self, "append_star"):
            output, frames = self.model(
                _normalized(waveforms, lengths) if self.normalize_waveform else waveforms, lengths
            )
            output = output.log_softmax(-1) if self.apply_log_softmax else output
            return torch.nn.functional.pad(output, (0, 1)) if self.append_star else output, frames
        else:
            return self.model(_normalized(waveforms, lengths), lengths)  # type: ignore[no-any-return]

    return forward


def _features(original: Any) -> Any:
    def extract_features(
        self: Any, waveforms: Tensor, lengths: Optional[Tensor] = None, num_layers: Optional[int] = None
    ) -> tuple[list[Tensor], Optional[Tensor]]:
        if not torch.jit.is_scripting():  # noqa: SIM102
            if _is_one_clip(waveforms, lengths):
                return original(self, waveforms, lengths, num_layers)  # type: ignore[no-any-return]
        if hasattr(self, "append_star"):
            waveforms = _normalized(waveforms, lengths) if self.normalize_waveform else waveforms
        else:
            waveforms = _normalized(waveforms, lengths)
        return self.model.extract_features(waveforms, lengths, num_layers)  # type: ignore[no-any-return]

    return torch.jit.export(extract_features)


def apply(module: ModuleType, patcher: Patcher) -> None:
    wrapper = getattr(module, "_Wav2Vec2Model", None) or module.utils._Wav2Vec2Model
    replace_method(patcher, wrapper, "forward", _forward)
    replace_method(patcher, wrapper, "extract_features", _features)
