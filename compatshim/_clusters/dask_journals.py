"""An audit's journals, on their way from Dask's workers to the driver as events of the scheduler."""

from __future__ import annotations

import asyncio
import functools
import os
from contextlib import suppress
from typing import Any

from .._patching.journal import add_journals
from .journals import OUTBOXES


def send_with_results(worker: Any) -> None:
    """In a worker: after each task, actor's call and `Client.run`, and before its result leaves."""
    if hasattr(worker, "_compatshim_sending"):
        return
    worker._compatshim_sending = asyncio.Lock()

    def sending(handler: Any) -> Any:
        @functools.wraps(handler)
        async def handle(*args: Any, **kwargs: Any) -> Any:
            result = await handler(*args, **kwargs)
            async with worker._compatshim_sending:
                for outbox in OUTBOXES[:]:
                    with suppress(OSError):  # the scheduler is gone, so the result goes nowhere either
                        if news := outbox.news():
                            await worker.scheduler.log_event(topic=outbox.name, msg={"journals": news})
            return result

        return handle

    worker.execute = sending(worker.execute)
    for name in ("actor_execute", "run"):
        worker.handlers[name] = sending(worker.handlers[name])


def receive(client: Any, folder: str) -> None:
    """In a driver."""

    def store(event: tuple[float, dict[str, Any]]) -> None:
        with suppress(FileNotFoundError):  # the audit is over
            add_journals(folder, event[1]["journals"])

    client.subscribe_topic(os.path.basename(folder), store)
