from __future__ import annotations

import random
from contextvars import ContextVar
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher

from ..._context import flag_during
from ..._digest import Digester
from ..._lineage import descends_from
from ..._ranks import from_first_rank, gather, is_distributed
from .._estimators import lightning_of

_in_estimator = ContextVar("in_estimator", default=False)


def _trains_gluonts(trainer: Any) -> bool:
    if trainer.state.fn != "fit":
        return False
    parts = (trainer.lightning_module, trainer.fit_loop._data_source.instance)
    return _in_estimator.get() or any(descends_from(type(part), "gluonts") for part in parts)


def _run_stage(original: Any, trainer: Any) -> Any:
    """Runs after Lightning has reset the seed on each rank, and before the first batch is drawn."""
    if not (is_distributed(trainer) and _trains_gluonts(trainer)):
        return original(trainer)
    # NumPy's generator picks the windows, and Python's shuffles them.
    generators: list[tuple[Any, Any, Any]] = [
        (np.random.get_state, np.random.set_state, lambda entropy: np.random.seed(list(entropy))),
        (random.getstate, random.setstate, random.seed),
    ]
    shared = []
    for get_state, set_state, seed in generators:
        states = gather(Digester()(get_state()))
        own = states[trainer.global_rank]
        if states.index(own) < trainer.global_rank:  # the first rank with each stream keeps it
            seed(Digester()([own, trainer.global_rank]))
        if len(set(states)) == 1:
            shared.append((get_state, set_state))
    result = original(trainer)
    for get_state, set_state in shared:  # the rest of the script may count on the ranks drawing alike
        set_state(from_first_rank(get_state()))
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PyTorchLightningEstimator"), "train_model", flag_during(_in_estimator))
    patcher.wrap(lightning_of(module).Trainer, "_run_stage", _run_stage)
