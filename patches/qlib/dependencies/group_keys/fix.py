"""Takes off the datetime level that pandas 2 adds in front of a result that has one already."""

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _without_added_level(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    result = original(*args, **kwargs)
    names = list(getattr(getattr(result, "index", None), "names", ()))
    if names[:1] != ["datetime"] or "datetime" not in names[1:]:
        return result
    BUG.strikes()
    return result.droplevel(0).sort_index()


def _process_inf(original: Any, processor: Any, /, df: Any) -> Any:
    """Counts the levels, because their names are lost if one of the months that it works through has no rows."""
    result = original(processor, df)
    if result.index.nlevels == df.index.nlevels:
        return result
    BUG.strikes()
    return result.droplevel(0).rename_axis(df.index.names).sort_index()


def mend_process_inf(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "ProcessInf"), "__call__", _process_inf, expects=["df"])


def mend_ensemble(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "AverageEnsemble"), "__call__", _without_added_level)


def mend_label_rank(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_calculate_label_rank", _without_added_level)
