"""Adds the selection to each task and actor that this process submits to Ray."""

from __future__ import annotations

import inspect
import json
import os
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import ray
from ray._private.auto_init_hook import auto_init_ray
from ray._private.client_mode_hook import client_mode_should_convert
from ray.actor import ActorClass, ActorHandle
from ray.remote_function import RemoteFunction
from ray.runtime_env import RuntimeEnv
from ray.util.client.api import _ClientAPI

from .._errors import warn_once
from .._patching.journal import audit_folder
from .._runtime.clusters import reach_workers
from .._runtime.runtime import RUNTIME
from .parcel import RELAYED, Sent, current
from .ray_actors import actors, came_late
from .ray_env import EXTRAS, is_driver, job, merged, own_variables
from .wrapping import wrap

if TYPE_CHECKING:
    from .sent.holder import Parcel

_SERIALIZED = "serialized_runtime_env_info"
_TAKES_SERIALIZED = _SERIALIZED in inspect.signature(RemoteFunction._remote).parameters
_has_sent = False


def install() -> None:
    """It also covers a driver that is connected already."""
    if is_driver() and ray.is_initialized():
        came_late()
    wrap(RemoteFunction, "_remote", _submit_task)
    wrap(ActorClass, "_remote", _create_actor)
    wrap(ActorHandle, "_actor_method_call", _call_actor)
    wrap(_ClientAPI, "call_remote", _call_through_client)


def relay(parcel: Parcel | None) -> None:
    """In a running actor: give this to what it submits from now on. Drivers of other versions call it too."""
    RELAYED[:] = [parcel]
    reach_workers("ray", strict=False)
    came_late()


def _has_news() -> bool:
    """Whether workers need, or may ever have had, a selection from this process."""
    global _has_sent
    if not is_driver():
        return False
    if audit_folder():
        from .ray_journals import fetch_before_leaving

        fetch_before_leaving()
    _has_sent = _has_sent or RUNTIME.selection_for_workers is not None
    return _has_sent or RUNTIME.has_shared or bool(RELAYED)


def _is_direct() -> bool:
    """Whether there is news, for a cluster that we are connected to without Ray Client."""
    if not _has_news():
        return False
    auto_init_ray()
    return not client_mode_should_convert() and bool(ray.is_initialized())


def _variables(runtime_env: Any) -> dict[str, str]:
    """What to add for a task or actor that is submitted now."""
    own = own_variables(runtime_env)
    if _is_direct():
        parcel = current()
        actors(parcel).note(parcel)
        return job().variables(parcel, own)
    return job().passed_on(own) if own and EXTRAS in os.environ and not is_driver() else {}


def _submit_task(original: Any, function: Any, *args: Any, **options: Any) -> Any:
    if _TAKES_SERIALIZED:
        info = options.get(_SERIALIZED) or "{}"
        if added := _variables(_runtime_env_in(info)):
            options[_SERIALIZED] = _with_variables(info, tuple(added.items()))
    elif added := _variables(options.get("runtime_env")):
        options["runtime_env"] = RuntimeEnv(**merged(options.get("runtime_env"), added))
    return original(function, *args, **options)


@lru_cache(maxsize=256)
def _runtime_env_in(info: str) -> Any:
    return json.loads(json.loads(info).get("serializedRuntimeEnv") or "{}")


@lru_cache(maxsize=256)
def _with_variables(info: str, added: tuple[tuple[str, str], ...]) -> str:
    runtime_env = merged(_runtime_env_in(info), dict(added))
    return json.dumps({**json.loads(info), "serializedRuntimeEnv": json.dumps(runtime_env, sort_keys=True)})


def _create_actor(original: Any, actor_class: Any, *args: Any, **options: Any) -> Any:
    if options.get("get_if_exists"):  # if there is no such actor, Ray calls again without that
        return original(actor_class, *args, **options)
    parcel = current()
    if added := _variables(options.get("runtime_env")):
        options["runtime_env"] = RuntimeEnv(**merged(options.get("runtime_env"), added))
    handle = original(actor_class, *args, **options)
    if is_driver() and not client_mode_should_convert():
        actors(parcel).note(parcel, handle._actor_id.binary())
    return handle


def _call_actor(original: Any, handle: Any, method_name: str, *args: Any, **options: Any) -> Any:
    is_ours = method_name == "__ray_call__" and isinstance((options.get("args") or [0])[0], Sent)
    if not (is_ours or method_name == "__ray_terminate__" or handle._ray_is_cross_language) and _is_direct():
        parcel = current()
        actors(parcel).catch_up(handle, parcel)
    return original(handle, method_name, *args, **options)


def _call_through_client(original: Any, api: Any, instance: Any, /, *args: Any, **kwargs: Any) -> Any:
    from ray.util.client.common import ClientActorClass, ClientRemoteFunc, OptionWrapper

    parcel, stub = current(), vars(instance).get("_remote_stub", instance)
    if _has_news() and isinstance(stub, (ClientRemoteFunc, ClientActorClass)):
        actors(parcel).note(parcel)
        options = {} if instance is stub else instance._options or {}
        runtime_env = options.get("runtime_env") or (stub._options or {}).get("runtime_env")
        if added := job().variables(parcel, own_variables(runtime_env)):
            instance = OptionWrapper(instance, {**options, "runtime_env": merged(runtime_env, added)})
    elif _has_news() and actors(parcel).is_behind(stub._actor_handle._actor_id.binary(), parcel):
        warn_once("through Ray Client, an actor keeps the patches that it was created with. Create it again.")
    result = original(api, instance, *args, **kwargs)
    if isinstance(stub, ClientActorClass):
        actors(parcel).expect(parcel, result[0])
    return result
