"""Runs in a Ray worker, after `holder.py`."""

from __future__ import annotations

import functools
import importlib
import json
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import ray

if TYPE_CHECKING:
    from .holder import HOLDER, Parcel, send_journals


def set_up(parcel: Parcel | None) -> None:
    """The worker's setup hook. It then runs the program's own."""
    from ray._private.runtime_env.setup_hook import load_and_execute_setup_hook

    extras = json.loads(os.environ.get("_COMPATSHIM_RAY") or "{}")
    HOLDER.given = extras.get("given", ())
    _take(parcel)
    if extras.get("hook") and (error := load_and_execute_setup_hook(extras["hook"])) and not HOLDER.problem:
        raise RuntimeError(error)


def update(parcel: Parcel | None) -> Callable[[object], None]:
    """Give a running actor its driver's selection. It returns a method that does nothing."""
    if HOLDER.parcels.get("driver") != parcel or (parcel is None and os.environ.get("_COMPATSHIM_SELECTION")):
        _take(parcel)
        try:
            importlib.import_module("compatshim._clusters.ray_submit").relay(parcel)
        except ImportError:
            _warn_of_submissions()
    return lambda actor: None


def _take(parcel: Parcel | None) -> None:
    HOLDER.parcels = {} if parcel is None else {"driver": parcel}
    HOLDER.after_settling["ray"] = functools.partial(send_journals, "ray")
    HOLDER.settle()
    for line in HOLDER.failures:
        _say(line)
    if HOLDER.problem:
        _refuse_tasks()


@functools.cache
def _say(line: str) -> None:
    print(f"compatshim: {line}", file=sys.stderr)  # Ray shows it on the driver


@functools.cache
def _warn_of_submissions() -> None:
    """Without compatshim, an actor can hand down only what it started with."""

    def warning(submit: Any) -> Any:
        @functools.wraps(submit)
        def warned(*args: Any, **kwargs: Any) -> Any:
            _say("this actor is older than its driver's selection, so what it submits lacks that. Create it again.")
            return submit(*args, **kwargs)

        return warned

    for owner in (ray.remote_function.RemoteFunction, ray.actor.ActorClass):
        owner._remote = warning(owner._remote)


@functools.cache
def _refuse_tasks() -> None:
    """Make each task raise. A hook that raised would end the worker, and Ray would try another."""
    manager = ray._private.worker.global_worker.function_actor_manager
    look_up = manager.get_execution_info

    def get_execution_info(job: object, descriptor: Any) -> Any:
        info = look_up(job, descriptor)
        # Ray Train replaces, without end, workers that fail before they are given the training function.
        if descriptor.module_name.startswith("ray.train.v2.") and descriptor.function_name != "run_train_fn":
            return info

        @functools.wraps(info.function)
        def checked(*args: Any, **kwargs: Any) -> Any:
            HOLDER.check()
            return info.function(*args, **kwargs)

        return info._replace(function=checked)

    manager.get_execution_info = get_execution_info
    getattr(manager, "execution_infos", {}).clear()
