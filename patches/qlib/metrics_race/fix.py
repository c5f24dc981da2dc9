from __future__ import annotations

import threading
from types import ModuleType
from typing import Any
from urllib.parse import urlparse

from compatshim import Patcher

# mlflow reads the whole run for each of these, if only to learn where its artifacts are.
_READERS = (
    "download_artifact",
    "list_artifacts",
    "list_metrics",
    "list_params",
    "list_tags",
    "load_object",
    "log_artifact",
    "save_objects",
)


def _after_queued_writes(original: Any, recorder: Any, /, *args: Any, **kwargs: Any) -> Any:
    queue = getattr(recorder, "async_log", None)
    writer = getattr(queue, "_t", None)
    if (
        queue
        and writer not in (None, threading.current_thread())
        and urlparse(str(recorder.uri)).scheme in ("", "file")
    ):
        written = threading.Event()
        queue(written.set)
        while queue._t.is_alive() and not written.wait(0.05):  # an error ends that thread, and so does a fork
            pass
    return original(recorder, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in _READERS:
        patcher.wrap(patcher.expect(module, "MLflowRecorder"), name, _after_queued_writes)
