"""Takes off the datetime level that pandas 2 adds in front of a result that has one already."""

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _without_added_level(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    result = original(*args, **kwargs)
    names = list(getattr(getattr(result, "index", None), "names", ()))
    return result.droplevel(0).sort_index() if names[:1] == ["datetime"] and "datetime" in names[1:] else result


def mend_process_inf(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "ProcessInf"), "__call__", _without_added_level)


def mend_ensemble(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "AverageEnsemble"), "__call__", _without_added_level)


def mend_label_rank(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_calculate_label_rank", _without_added_level)
