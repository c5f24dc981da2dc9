"""Makes mlflow allow its file store by default, because that is where Qlib records experiments."""

from types import ModuleType
from typing import Any

from mlflow import environment_variables

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    variable = patcher.expect(environment_variables, "MLFLOW_ALLOW_FILE_STORE")
    patcher.expect(variable, "defined")

    def is_allowed(original: Any) -> Any:
        """mlflow asks as it opens a file store. The environment is not changed, so no other process inherits this."""
        allowed = original()
        if allowed or variable.defined:  # the user's own value wins
            return allowed
        BUG.strikes()
        return True

    patcher.wrap(variable, "get", is_allowed)
