"""Makes a recorder, or an experiment, wait for queued writes before it reads a file store.

Qlib logs from a thread, and mlflow fails on a metric's file that the thread has created but not yet filled.
"""

from __future__ import annotations

import threading
import time
from functools import partial
from types import ModuleType
from typing import Any
from urllib.parse import urlparse
from weakref import WeakValueDictionary

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)

_WRITERS = ("log_metrics", "log_params", "set_tags")
# Each reader, and the writers whose values it returns. mlflow reads the whole run for the others too, if only to learn
# where its artifacts are.
_READERS = {
    "download_artifact": (),
    "list_artifacts": (),
    "list_metrics": ("log_metrics",),
    "list_params": ("log_params",),
    "list_tags": ("set_tags",),
    "load_object": (),
    "log_artifact": (),
    "save_objects": (),
}
_SEARCHES = {"_get_recorder": (), "list_recorders": (), "search_records": _WRITERS}
# A queue that stands still for this long may be waiting for the reader itself.
_PATIENCE_SECONDS = 10.0

# The recorders that have queued a write, by the id of their run.
_recorders: WeakValueDictionary[str, Any] = WeakValueDictionary()


def _is_file_store(uri: Any) -> bool:
    scheme = urlparse(str(uri)).scheme
    return scheme == "file" or len(scheme) < 2  # one letter is a Windows drive


def _live_queue(recorder: Any) -> Any:
    queue: Any = getattr(recorder, "async_log", None)
    writer = getattr(queue, "_t", None)
    # After a fork the writer is gone, and its queue may be locked for good.
    writing = isinstance(writer, threading.Thread) and writer.is_alive() and writer is not threading.current_thread()
    return queue if writing and hasattr(queue, "_q") and _is_file_store(recorder.uri) else None


def _mark(queue: Any) -> threading.Event:
    """An event that is set once all that is in the queue now has been written."""
    written = threading.Event()
    queue(written.set)
    return written


def _write(name: str, original: Any, recorder: Any, /, *args: Any, **kwargs: Any) -> Any:
    result = original(recorder, *args, **kwargs)
    if (queue := _live_queue(recorder)) is not None:
        vars(queue).setdefault("_written", {})[name] = _mark(queue)
        _recorders[recorder.id] = recorder
    return result


def _wait_for_writes(recorder: Any, needed: tuple[str, ...]) -> None:
    if (queue := _live_queue(recorder)) is None:
        return
    marks = dict(getattr(queue, "_written", {}))
    if any(not marks[name].is_set() for name in ("log_metrics", *needed) if name in marks):
        BUG.strikes()
    written, left, deadline = _mark(queue), None, 0.0
    while queue._t.is_alive() and not written.wait(0.05):  # an error ends that thread
        if queue._q.qsize() != left:
            left, deadline = queue._q.qsize(), time.monotonic() + _PATIENCE_SECONDS
        elif time.monotonic() > deadline:
            if late := [name for name in needed if name in marks and not marks[name].is_set()]:
                message = (
                    f"This read would miss what {late[0]} has queued, because the recorder's queue has stood still "
                    f"for {_PATIENCE_SECONDS:g} s. Read after the run has ended."
                )
                raise TimeoutError(refusal("qlib.metrics_race", message))
            return


def _read(needed: tuple[str, ...], original: Any, recorder: Any, /, *args: Any, **kwargs: Any) -> Any:
    # A recorder that was looked up by its id or name has no queue of its own.
    writer = recorder if getattr(recorder, "async_log", None) else _recorders.get(getattr(recorder, "id", ""))
    _wait_for_writes(writer, needed)
    return original(recorder, *args, **kwargs)


def _search(needed: tuple[str, ...], original: Any, experiment: Any, /, *args: Any, **kwargs: Any) -> Any:
    for reference in _recorders.valuerefs():
        if (recorder := reference()) is not None and recorder.experiment_id == experiment.id:
            _wait_for_writes(recorder, needed)
    return original(experiment, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    recorder = patcher.expect(module, "MLflowRecorder")
    for name in _WRITERS:
        patcher.wrap(recorder, name, partial(_write, name))
    for name, needed in _READERS.items():
        patcher.wrap(recorder, name, partial(_read, needed))


def mend_experiment(module: ModuleType, patcher: Patcher) -> None:
    for name, needed in _SEARCHES.items():
        patcher.wrap(patcher.expect(module, "MLflowExperiment"), name, partial(_search, needed))
