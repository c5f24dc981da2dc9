from types import ModuleType

from compatshim import Patcher


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.expect(module.Parallel(), "_backend_kwargs")
    patcher.add(patcher.expect(module, "ParallelExt"), "_backend_args", property(lambda self: self._backend_kwargs))
