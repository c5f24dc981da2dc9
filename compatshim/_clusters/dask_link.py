"""Keeps one Dask client's workers in line with the selection."""

from __future__ import annotations

import asyncio
import os
import threading
import uuid
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from distributed.diagnostics.plugin import SchedulerPlugin, WorkerPlugin

from .._errors import PatchError, describe, warn_once
from .._runtime.runtime import RUNTIME
from .dask_journals import receive
from .parcel import Sent, current

if TYPE_CHECKING:
    from .sent.holder import Parcel

PREFIX = f"compatshim-{uuid.uuid4().hex[:12]}"
"""With the process id, it names this driver's plugins."""
_UNKNOWN = object()
_last_sent: dict[str, object] = {}
"""By the scheduler's address. Clients of one process share their plugin."""


class _ForWorkers(Sent, WorkerPlugin):  # type: ignore[misc]
    pass


class _ForScheduler(Sent, SchedulerPlugin):  # type: ignore[misc]
    pass


class Link:
    """Holds back a client's tasks until its workers have the selection under which they were submitted."""

    def __init__(self) -> None:
        self.is_registered = False
        self._held: deque[tuple[dict[str, Any], Parcel | None]] = deque()
        self._lock = threading.RLock()
        self._turn: asyncio.Lock | None = None

    def is_behind(self, client: Any, parcel: Parcel | None) -> bool:
        """Whether the workers may have something other than this parcel."""
        address = getattr(client.scheduler, "address", "")
        if address.startswith("inproc://") or client.id.startswith("Client-worker-"):
            return False  # the workers are threads of this process, or this is a task's own client
        if not self.is_registered:  # workers that we started may have inherited a selection
            return parcel is not None or (RUNTIME.has_shared and client.cluster is not None)
        last = _last_sent.get(address, _UNKNOWN)
        return last is not parcel and last != parcel

    def send(self, send: Callable[..., None], client: Any, message: dict[str, Any]) -> None:
        """Send a message to the scheduler, or queue it. The order is kept."""
        is_graph = message.get("op") == "update-graph"
        parcel = current() if is_graph else None
        with self._lock:
            if self._held or (is_graph and client.status != "closed" and self.is_behind(client, parcel)):
                self._held.append((message, parcel))
                if len(self._held) == 1:
                    client.loop.add_callback(self._send_held, send, client)
                return
        send(client, message)

    async def _send_held(self, send: Callable[..., None], client: Any) -> None:
        while client.status in ("newly-created", "connecting"):
            await asyncio.sleep(0.01)
        failure: tuple[Parcel | None, PatchError] | None = None
        while True:
            message, parcel = self._held[0]
            is_graph = message.get("op") == "update-graph"
            if is_graph and (failure is None or failure[0] is not parcel):
                error = await self.share(client, parcel)
                failure = None if error is None else (parcel, error)
            if is_graph and failure is not None:
                _fail(client, message["keys"], failure[1])
            elif client.status != "closed":
                send(client, message)
            with self._lock:
                self._held.popleft()
                if not self._held:
                    return

    async def flush(self, client: Any) -> None:
        """Wait until nothing is held back."""
        while self._held and client.status == "running":
            await asyncio.sleep(0.01)

    async def share(self, client: Any, parcel: Parcel | None) -> PatchError | None:
        """Give the workers this parcel. If one can't take it, none gets it: the error is warned of, and returned."""
        self._turn = self._turn or asyncio.Lock()  # before Python 3.10 it must be made on its loop
        async with self._turn:
            try:
                if client.status == "running" and self.is_behind(client, parcel):
                    await self._register(client, parcel)
            except Exception as error:
                message = describe(error).removeprefix("compatshim: ")
                if not isinstance(error, PatchError):
                    message = f"could not reach Dask's workers: {message}. apply(children=False) leaves them alone."
                warn_once(message)
                return PatchError(f"compatshim: {message}")
        return None

    async def _register(self, client: Any, parcel: Parcel | None) -> None:
        driver = f"{PREFIX}-{os.getpid()}"
        if parcel is not None:
            problems = sorted(set(filter(None, await _run(client, Sent("dask", "try_out", driver, parcel)))))
            if problems:
                raise PatchError(problems[0] + (f" ({len(problems) - 1} more can't either.)" if problems[1:] else ""))
            if parcel["audit"]:
                receive(client, parcel["audit"])
        if not self.is_registered:
            janitor = _ForScheduler("dask", "Janitor", driver, client.id, now=True)
            await client.register_plugin(janitor, name=f"{driver}-{client.id}")
        _last_sent.pop(client.scheduler.address, None)
        for attempts_left in (2, 1, 0):
            try:
                await client.register_plugin(_ForWorkers("dask", "Selection", driver, parcel, now=True), name=driver)
                break
            except OSError:  # a worker left meanwhile
                if not attempts_left:
                    raise
        self.is_registered, _last_sent[client.scheduler.address] = True, parcel
        for lines in await _run(client, Sent("dask", "report", driver)):
            for line in lines:
                warn_once(line)


async def _run(client: Any, function: Sent) -> list[Any]:
    """Each worker's result. One that doesn't answer still checks itself, when it gets the plugin."""
    return list((await client.run(function, on_error="ignore")).values())


def _fail(client: Any, keys: Any, error: PatchError) -> None:
    for key in keys:
        if (state := client.futures.get(key)) is not None and state.status == "pending":
            state.set_error(PatchError(*error.args), None)
