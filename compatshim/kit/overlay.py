"""Changes what one module sees of another, and leaves it alone for everyone else."""

from __future__ import annotations

import importlib
from types import ModuleType
from typing import Any


class Overlay(ModuleType):
    """Stands in for the module `real`, with some names replaced. Put it in another module with `Patcher.replace`."""

    def __init__(self, real: ModuleType, **replaced: object) -> None:
        super().__init__(real.__name__)
        vars(self).update(replaced, _real=real)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def __reduce__(self) -> tuple[Any, ...]:
        return importlib.import_module, (self.__name__,)
