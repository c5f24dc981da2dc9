"""Reaches Ray actors that were already running when the selection changed."""

from __future__ import annotations

from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

import ray

from .._errors import warn_once
from .parcel import Sent
from .ray_env import connection, is_part_of_ray, job

if TYPE_CHECKING:
    from .sent.holder import Parcel

_VARIOUS = object()
_PATIENCE = 30
"""Seconds to wait for an actor that runs its calls in any order."""


class Actors:
    """The selection that each actor of one connection has."""

    def __init__(self, parcel: object) -> None:
        self._usual = parcel
        """What an actor has if it is not listed."""
        self._known: dict[bytes, object] = {}
        self._may_restart: dict[bytes, bool] = {}
        self._awaited: list[tuple[Future[bytes], Parcel | None]] = []

    def note(self, parcel: Parcel | None, actor_id: bytes | None = None) -> None:
        """Something was submitted under this parcel, and perhaps made this actor."""
        if parcel is not self._usual and parcel != self._usual:
            self._usual = _VARIOUS
        if actor_id is not None:
            self._known[actor_id] = parcel

    def expect(self, parcel: Parcel | None, actor_id: Future[bytes]) -> None:
        """As `note`, for Ray Client, which learns a new actor's id later."""
        self._awaited.append((actor_id, parcel))

    def is_behind(self, actor_id: bytes, parcel: Parcel | None) -> bool:
        """Whether the actor may have something other than this parcel."""
        self.note(parcel)
        for future, given in [each for each in self._awaited if each[0].done()]:
            self._awaited.remove((future, given))
            if future.exception() is None:
                self.note(given, future.result())
        has = self._known.get(actor_id, self._usual)
        return has is not parcel and has != parcel

    def catch_up(self, handle: Any, parcel: Parcel | None) -> None:
        """Queue the parcel ahead of the call that is about to be made."""
        actor_id = handle._actor_id
        key = actor_id.binary()
        if actor_id.job_id != job().id:
            if parcel is not None and not is_rays_own(handle):
                warn_once(f"the Ray actor {_name(handle)} belongs to another job, and keeps that job's patches, if any")
            return
        if is_part_of_ray() and not handle._ray_original_handle:  # a task doesn't change actors that others made
            return
        is_behind = self.is_behind(key, parcel)
        if is_behind or self._may_restart.get(key):  # a restart would bring back what it was created with
            done = handle.__ray_call__.remote(Sent("ray", "update", parcel, now=True))
        if is_behind:
            self._known[key], self._may_restart[key] = parcel, _may_restart(actor_id)
            is_unordered = getattr(handle, "_ray_allow_out_of_order_execution", True)
            if is_unordered and not ray.wait([done], timeout=_PATIENCE)[0]:
                warn_once(f"the Ray actor {_name(handle)} is busy, so its next calls may run with its earlier patches")


_actors: dict[object, Actors] = {}


def actors(parcel: Parcel | None) -> Actors:
    """Those of the present connection."""
    key = connection()
    return _actors.get(key) or _actors.setdefault(key, Actors(parcel))


def came_late() -> None:
    """The driver may have made actors that we did not see."""
    actors(None)._usual = _VARIOUS


def is_rays_own(handle: Any) -> bool:
    """Whether Ray defines the actor's class."""
    return bool(handle._ray_actor_creation_function_descriptor.module_name.startswith("ray."))


def _name(handle: Any) -> str:
    return str(handle._ray_actor_creation_function_descriptor.class_name)


def _may_restart(actor_id: Any) -> bool:
    from ray.core.generated.gcs_pb2 import ActorTableData

    look_up = getattr(ray._private.state.state, "get_actor_info", None)
    record = look_up and look_up(actor_id)
    return not record or bool(ActorTableData.FromString(record).max_restarts)
