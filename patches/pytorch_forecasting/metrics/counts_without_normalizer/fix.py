"""Shows the loss that an identity normaliser doesn't centre."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument
from compatshim.kit.stand_in import stand_in

from ...datasets._inputs import is_normalizer

BUG = Bug(__name__)


def _uncentred(normalizer: Any) -> Any:
    # GroupNormalizer takes every method but "standard" as "robust", and so does centre.
    is_identity = vars(normalizer).get("method") == "identity" and not is_normalizer(normalizer, "GroupNormalizer")
    if not (is_identity and normalizer.center):
        return normalizer
    BUG.strikes()
    return stand_in(normalizer, center=False)


def apply(module: ModuleType, patcher: Patcher) -> None:
    loss = patcher.expect(module, "NegativeBinomialDistributionLoss")
    convert_argument(patcher, loss, "rescale_parameters", "encoder", _uncentred)
