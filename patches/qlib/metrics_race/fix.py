"""Makes a recorder wait for its queued writes before it reads a file store.

Qlib logs from a thread, and mlflow fails on a metric's file that the thread has created but not yet filled.
"""

from __future__ import annotations

import threading
import time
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
# A queue that stands still for this long may be waiting for the reader itself.
_PATIENCE_SECONDS = 10.0


def _wait_for_writes(queue: Any) -> None:
    written = threading.Event()
    queue(written.set)
    left, deadline = None, 0.0
    while queue._t.is_alive() and not written.wait(0.05):  # an error ends that thread
        if queue._q.qsize() != left:
            left, deadline = queue._q.qsize(), time.monotonic() + _PATIENCE_SECONDS
        elif time.monotonic() > deadline:
            return


def _after_queued_writes(original: Any, recorder: Any, /, *args: Any, **kwargs: Any) -> Any:
    queue: Any = getattr(recorder, "async_log", None)
    writer = getattr(queue, "_t", None)
    # After a fork the writer is gone, and its queue may be locked for good.
    writing = isinstance(writer, threading.Thread) and writer.is_alive() and writer is not threading.current_thread()
    if writing and hasattr(queue, "_q") and urlparse(str(recorder.uri)).scheme in ("", "file"):
        _wait_for_writes(queue)
    return original(recorder, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in _READERS:
        patcher.wrap(patcher.expect(module, "MLflowRecorder"), name, _after_queued_writes)
