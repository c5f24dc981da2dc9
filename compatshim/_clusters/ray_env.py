"""The variables that make a new Ray worker take the selection.

They go in each task's and actor's `runtime_env`, not the job's, which is fixed once the driver connects. Ray keeps
separate workers for each `runtime_env`, so every task runs under the selection with which it was submitted.
"""

from __future__ import annotations

import base64
import hashlib
import json
import os
import pickle
import sys
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

import ray
from ray._private.client_mode_hook import client_mode_should_convert
from ray._private.function_manager import make_function_table_key
from ray._private.ray_constants import KV_NAMESPACE_FUNCTION_TABLE
from ray._private.ray_constants import WORKER_PROCESS_SETUP_HOOK_ENV_VAR as HOOK
from ray._private.runtime_env.setup_hook import RUNTIME_ENV_FUNC_IDENTIFIER
from ray.experimental.internal_kv import _internal_kv_put

from .._runtime.runtime import RUNTIME
from .._startup.variables import INHERITED, VARIABLES
from .parcel import RELAYED, Sent

if TYPE_CHECKING:
    from .sent.holder import Parcel

EXTRAS = "_COMPATSHIM_RAY"
"""JSON: the program's own setup hook, and which of our variables it sets."""


def is_driver() -> bool:
    """False in Ray's own processes, where Ray hands down what they started with, until that has changed."""
    return RUNTIME.was_called or bool(RELAYED) or not is_part_of_ray()


@cache
def is_part_of_ray() -> bool:
    """Whether this process is a worker, or one of Ray's servers."""
    script = getattr(sys.modules.get("__main__"), "__file__", None) or ""
    return os.path.realpath(script).startswith(os.path.realpath(os.path.dirname(ray.__file__)) + os.sep)


def connection() -> object:
    """Differs after each `ray.init()`."""
    if client_mode_should_convert():
        return ray.util.client.ray.worker._client_id
    return ray._private.worker.global_worker.current_cluster_and_job


class Job:
    """What is known of one connection."""

    def __init__(self) -> None:
        context = ray.get_runtime_context()
        self.id = ray.JobID(bytes.fromhex(context.get_job_id()))
        self._inherited: Mapping[str, str] = context.runtime_env.get("env_vars") or {}
        self._hooks: list[tuple[Parcel | None, str]] = []

    def variables(self, parcel: Parcel | None, own: Mapping[str, str]) -> dict[str, str]:
        """What to add to the `env_vars` that a task or actor has of its own."""
        if parcel is None and EXTRAS not in self._inherited:
            # A cluster that we started has inherited the selection of that moment.
            return {INHERITED: ""} if RUNTIME.has_shared and INHERITED not in own else {}
        return self._with_hook(self._hook(parcel), own)

    def passed_on(self, own: Mapping[str, str]) -> dict[str, str]:
        """The same, in a worker. Ray hands its variables down, which is enough unless `own` gets in their way."""
        is_in_the_way = EXTRAS in self._inherited and any(name in own for name in (HOOK, *VARIABLES))
        return self._with_hook(self._inherited[HOOK], own) if is_in_the_way else {}

    def _with_hook(self, ours: str, own: Mapping[str, str]) -> dict[str, str]:
        source = own if HOOK in own else self._inherited
        hook = json.loads(source[EXTRAS])["hook"] if EXTRAS in source else source.get(HOOK)
        given = [name for name in VARIABLES if name in own or name in self._inherited]
        return {HOOK: ours, EXTRAS: json.dumps({"hook": hook, "given": given})}

    def _hook(self, parcel: Parcel | None) -> str:
        """Store the hook as Ray stores a job's, in a way that also works through Ray Client."""
        for known, name in self._hooks:
            if known is parcel or known == parcel:
                return name
        function = pickle.dumps(Sent("ray", "set_up", parcel), 4)
        digest = hashlib.sha256(function).digest()[:28]
        key = make_function_table_key(b"FunctionsToRun", self.id, digest)
        entry = {"job_id": self.id.binary(), "function_id": digest, "function_name": "set_up", "function": function}
        _internal_kv_put(key, pickle.dumps(entry, 4), namespace=KV_NAMESPACE_FUNCTION_TABLE)
        name = f"{RUNTIME_ENV_FUNC_IDENTIFIER}{base64.b64encode(key).decode()}"
        self._hooks.append((parcel, name))
        return name


_jobs: dict[object, Job] = {}


def job() -> Job:
    """The present connection."""
    key = connection()
    return _jobs.get(key) or _jobs.setdefault(key, Job())


def own_variables(runtime_env: Mapping[str, Any] | None) -> Mapping[str, str]:
    """Its `env_vars`."""
    return (runtime_env or {}).get("env_vars") or {}


def merged(runtime_env: Mapping[str, Any] | None, added: Mapping[str, str]) -> dict[str, Any]:
    """A copy of a `runtime_env`, with more variables."""
    return {**(runtime_env or {}), "env_vars": {**own_variables(runtime_env), **added}}
