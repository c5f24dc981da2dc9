"""The losses of GluonTS up to 0.14. They are pydantic models as they were, so that old pickles load."""

from typing import Any

from gluonts.pydantic import BaseModel

from compatshim.patches.gluonts.saving.loss_module.fix import BUG

BUG.strikes()  # unpatched, this import fails


class DistributionLoss(BaseModel):  # type: ignore[misc]
    """Scores a predicted distribution against each target value."""

    def __call__(self, input: Any, target: Any) -> Any:
        raise NotImplementedError


class NegativeLogLikelihood(DistributionLoss):
    """With a positive `beta`, each value is weighted by that power of its variance."""

    beta: float = 0.0

    def __call__(self, input: Any, target: Any) -> Any:
        weight = input.variance.detach().pow(self.beta) if self.beta > 0 else 1
        return -weight * input.log_prob(target)


def _asking(name: str, method: str) -> type:
    """A loss that the distribution computes itself."""

    def call(self: Any, input: Any, target: Any) -> Any:
        return getattr(input, method)(target)

    return type(name, (DistributionLoss,), {"__call__": call, "__module__": __name__, "__qualname__": name})


CRPS = _asking("CRPS", "crps")
EnergyScore = _asking("EnergyScore", "energy_score")
QuantileLoss = _asking("QuantileLoss", "quantile_loss")
