"""Makes mlflow allow its file store by default, because that is where Qlib records experiments."""

from types import ModuleType

from mlflow import environment_variables

from compatshim import Patcher


def apply(module: ModuleType, patcher: Patcher) -> None:
    # Only its default changes: the user's own value still wins, and no other process inherits ours.
    patcher.replace(patcher.expect(environment_variables, "MLFLOW_ALLOW_FILE_STORE"), "default", lambda _: True)
