"""Wakes `_clusters` by its name once Ray or Dask is imported, as the import hook wakes the runtime."""

from __future__ import annotations

import importlib
import sys

from .._errors import PatchError, describe, warn_once

# For each package: a module that tells it from a user's own of that name, and the one of ours that reaches its workers.
_DRIVERS = {
    "ray": ("ray.remote_function", "compatshim._clusters.ray_submit"),
    "distributed": ("distributed.client", "compatshim._clusters.dask_client"),
}
_reached: dict[str, object] = {}


def reach_workers(package: str, strict: bool) -> None:
    """From now on, give the workers that this package submits to the selection."""
    sign, ours = _DRIVERS[package]
    attempt = object()
    if sign not in sys.modules or _reached.setdefault(package, attempt) is not attempt:
        return
    try:
        importlib.import_module(ours).install()
    except Exception as error:
        message = (
            f"the workers of this release of {package} can't be reached, and will run unpatched: {describe(error)}. "
            "Start them with the variables of compatshim.environment(), and call apply(children=False)."
        )
        if strict:
            raise PatchError(message) from error
        warn_once(message)
