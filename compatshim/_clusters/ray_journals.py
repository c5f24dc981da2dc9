"""An audit's journals, on their way through Ray's key-value store."""

from __future__ import annotations

import atexit
import functools
import os
import threading
from typing import Any

import ray
from ray._private.serialization import SerializationContext
from ray.experimental.internal_kv import _internal_kv_del, _internal_kv_get, _internal_kv_list, _internal_kv_put
from ray.util.client import _ClientContext

from .._errors import describe, warn_once
from .._patching.journal import FETCHERS, add_journals, audit_folder
from .journals import OUTBOXES
from .ray_env import is_part_of_ray
from .wrapping import wrap

_STORE = "compatshim-audit"
_sending = threading.RLock()


@functools.cache
def send_with_results() -> None:
    """In a worker. Every result and error is serialised, so no number leaves before the strikes behind it."""

    def serialize(original: Any, *args: Any, **kwargs: Any) -> Any:
        with _sending:
            for outbox in OUTBOXES:
                for name, text in outbox.news().items():
                    _internal_kv_put(f"{outbox.name}/{name}", text, namespace=_STORE)
        return original(*args, **kwargs)

    wrap(SerializationContext, "serialize", serialize)


@functools.cache
def fetch_before_leaving() -> None:
    """In a driver."""

    def disconnect(original: Any, *args: Any, **kwargs: Any) -> Any:
        _fetch(is_last=True)
        return original(*args, **kwargs)

    if not is_part_of_ray():
        wrap(ray._private.worker, "disconnect", disconnect)
        wrap(_ClientContext, "disconnect", disconnect)
        atexit.register(_fetch, is_last=True)
        FETCHERS.append(_fetch)


def _fetch(is_last: bool = False) -> None:
    if (folder := audit_folder()) is None or not ray.is_initialized():
        return
    try:
        for key in _internal_kv_list(f"{os.path.basename(folder)}/", namespace=_STORE):
            add_journals(folder, {key.decode().partition("/")[2]: _internal_kv_get(key, namespace=_STORE)})
            if is_last:
                _internal_kv_del(key, namespace=_STORE)
    except Exception as error:
        warn_once(f"the audit may lack Ray's workers on other machines: {describe(error)}")
