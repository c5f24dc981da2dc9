"""Aligns a second time with the ties broken, and takes that path where the first is not the best."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, NotNeeded, Patcher
from compatshim.kit.torch.tracing import striking_where

from ..._compiled import forget_compiled_functions
from ...devices._device_guard import guard_operator, is_real

_note = striking_where(Bug(__name__))


def _untied(log_probs: Tensor, blank: int) -> Tensor:
    """Of the two paths that tie, only one ends in a blank. So it is enough to nudge the blanks, each differently."""
    nudged = log_probs.detach().to(torch.float64, copy=True)
    frames = torch.arange(nudged.size(1), dtype=torch.float64, device=nudged.device)
    nudged[:, :, blank] += 1e-7 * (2 + (frames**2).sin())
    return nudged


def _scores(log_probs: Tensor, paths: Tensor) -> Tensor:
    return log_probs.gather(-1, paths.long().unsqueeze(-1)).squeeze(-1)


def _total(log_probs: Tensor, targets: Tensor, blank: int, paths: Tensor) -> Tensor:
    """Minus infinity for a path that doesn't spell the targets."""
    total = _scores(log_probs.detach(), paths).cpu().double().sum()
    paths, targets = paths.cpu(), targets.cpu()
    is_token = paths != blank
    counts = (is_token & (paths != torch.nn.functional.pad(paths, (1, -1), value=-1.0))).cumsum(-1)
    expected = targets.gather(-1, (counts - 1).clamp(0, targets.size(-1) - 1))
    is_wrong = (is_token & (paths != expected)).any() | (counts[0, -1] != targets.size(-1))
    return total.masked_fill(is_wrong, float("-inf"))


def _checking(original: Any) -> Any:
    def forced_align(
        log_probs: Tensor, targets: Tensor, input_lengths: Tensor, target_lengths: Tensor, blank: int
    ) -> tuple[Tensor, Tensor]:
        paths, scores = original(log_probs, targets, input_lengths, target_lengths, blank)
        if is_real(log_probs) and targets.numel() > 0:
            others = original(_untied(log_probs, blank), targets, input_lengths, target_lengths, blank)[0]
            best = _total(log_probs, targets, blank, others)
            rounding = 1e-6 * (1 + best.abs() * log_probs.size(1) ** 0.5)
            is_beaten = _total(log_probs, targets, blank, paths) < best - rounding
            if not torch.jit.is_scripting():
                _note(is_beaten)
            is_beaten = is_beaten.to(paths.device)
            paths = torch.where(is_beaten, others, paths)
            if scores.dim() == 2:  # from 2.9 the caller looks the scores up
                scores = torch.where(is_beaten, _scores(log_probs.detach(), others), scores)
        return paths, scores

    return forced_align


def apply(module: ModuleType, patcher: Patcher) -> None:
    if not hasattr(torch.ops.torchaudio, "forced_align"):
        raise NotNeeded("this torchaudio was built without forced_align")
    forget_compiled_functions()
    patcher.on_revert(forget_compiled_functions)
    guard_operator(patcher, "forced_align", _checking)
