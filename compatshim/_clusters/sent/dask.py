"""Runs in a Dask worker or scheduler, after `holder.py`."""

from __future__ import annotations

import asyncio
import contextlib
import functools
import os
import sys
import time
from typing import TYPE_CHECKING, Any

from distributed.diagnostics.plugin import SchedulerPlugin, WorkerPlugin

if TYPE_CHECKING:
    from .holder import HOLDER, Parcel, send_journals


def _is_driver(driver: str) -> bool:
    """Whether this worker is a thread of the driver, which has its selection already."""
    return driver == f"{getattr(sys.modules.get('compatshim._clusters.dask_link'), 'PREFIX', '')}-{os.getpid()}"


def try_out(driver: str, parcel: Parcel) -> str:
    """What would be wrong if this worker were given the parcel."""
    others = [each for key, each in HOLDER.parcels.items() if isinstance(key, tuple) and key[0] != driver]
    return "" if _is_driver(driver) else HOLDER.examine([parcel, *others], trial=True)[0]


def report(driver: str) -> list[str]:
    """Settle now, and name the patches that failed."""
    if not _is_driver(driver):
        HOLDER.settle()
    return HOLDER.failures


class Selection(WorkerPlugin):  # type: ignore[misc]
    """Holds one driver's parcel. The scheduler gives it to each worker that joins or restarts."""

    def __init__(self, driver: str, parcel: Parcel | None) -> None:
        self.driver, self.parcel = driver, parcel

    def setup(self, worker: Any) -> None:
        if not _is_driver(self.driver):
            if self.parcel is not None:
                HOLDER.parcels[self.driver, worker.id] = self.parcel
            _guard(worker)
            HOLDER.after_settling[worker.id] = functools.partial(send_journals, "dask", worker)
            HOLDER.settle()

    def teardown(self, worker: Any) -> None:
        # The patches stay until the next task, so the same selection can come back without being applied again.
        if HOLDER.parcels.pop((self.driver, worker.id), None) is not None:
            HOLDER.is_stale = True


def _guard(worker: Any) -> None:
    """Fail each task while there is a problem. Dask only logs an error from the plugin of a worker that joins."""
    from distributed.worker_state_machine import ExecuteFailureEvent

    if "execute" in vars(worker):
        return
    execute = worker.execute

    async def checked(key: Any, **options: Any) -> Any:
        try:
            HOLDER.check()
        except RuntimeError as error:
            run_id = worker.state.tasks[key].run_id
            return ExecuteFailureEvent.from_exception(
                error, key=key, run_id=run_id, stimulus_id=f"compatshim-{time.time()}"
            )
        return await execute(key, **options)

    worker.execute = checked


class Janitor(SchedulerPlugin):  # type: ignore[misc]
    """Takes a driver's selection off the cluster once its last client has gone, even if it was killed."""

    def __init__(self, driver: str, client: str) -> None:
        self.compatshim_driver, self.client, self.name = driver, client, f"{driver}-{client}"

    def remove_client(self, scheduler: Any, client: str) -> None:
        if client == self.client:
            self.task = asyncio.ensure_future(self._clear_up(scheduler))

    async def _clear_up(self, scheduler: Any) -> None:
        # Work that outlives its client keeps the patches.
        keepers = [each for name, each in scheduler.clients.items() if name.startswith(("fire-and-", "published-"))]
        tasks = [task for keeper in keepers for task in keeper.wants_what]
        while tasks := [task for task in tasks if task.state not in ("memory", "erred", "released", "forgotten")]:
            await asyncio.sleep(0.1)
        if scheduler.plugins.get(self.name) is not self:  # the client came back
            return
        scheduler.remove_plugin(self.name)
        driver = self.compatshim_driver
        if not any(getattr(each, "compatshim_driver", None) == driver for each in scheduler.plugins.values()):
            with contextlib.suppress(ValueError, OSError):  # it was never registered, or a worker is closing
                await scheduler.unregister_worker_plugin(None, driver)
