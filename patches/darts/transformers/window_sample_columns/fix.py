"""Transforms a stochastic series with its samples as components, where darts would pick the wrong columns."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._fitted.output import Output

BUG = Bug(__name__)
OUTPUT = Output("darts.window_sample_columns", BUG)
guard = OUTPUT.guard


def _asked(series: Any, transform: Any) -> list[str]:
    asked = transform.get("components", series.components)
    return [asked] if isinstance(asked, str) else list(asked)


def _picks_wrongly(series: Any, transform: Any) -> bool:
    if not isinstance(transform, dict):
        return False
    asked = _asked(series, transform)
    return [name for name in series.components if name.split("_s")[0] in asked] != asked


def _transform(original: Any, series: Any, /, transforms: Any, *args: Any, **kwargs: Any) -> Any:
    listed = transforms if isinstance(transforms, (list, tuple)) else [transforms]
    if series.is_deterministic or not any(_picks_wrongly(series, each) for each in listed):
        return original(series, transforms, *args, **kwargs)
    values, count = series.all_values(copy=False), series.n_samples
    # A run on one sample gives the result's names and metadata, or darts' own error for a wrong argument.
    first = original(series.with_values(values[:, :, :1]), transforms, *args, **kwargs)
    BUG.strikes()
    columns = {name: [f"{name}/{sample}" for sample in range(count)] for name in series.components}

    def spread(names: Any) -> list[str]:
        return [column for name in names for column in columns[name]]

    wide = series.from_times_and_values(series.time_index, values.reshape(len(series), -1), columns=spread(columns))
    result = original(wide, [{**each, "components": spread(_asked(series, each))} for each in listed], *args, **kwargs)
    kept = {
        name: getattr(first, name) for name in ("static_covariates", "hierarchy", "metadata") if hasattr(first, name)
    }
    values = result.all_values(copy=False).reshape(len(result), first.width, count)
    result = first.from_times_and_values(result.time_index, values, columns=first.components, **kept)
    return OUTPUT.add(result, first.components.difference(series.components))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "window_transform", _transform, expects=["transforms"])
