"""Connects each Dask client of this process to a `Link`."""

from __future__ import annotations

from typing import Any

from distributed import Actor, Client

from .dask_link import Link
from .parcel import Sent, current
from .wrapping import wrap


def install() -> None:
    """It also covers clients that are connected already."""
    wrap(Client, "_run", _run)
    wrap(Client, "_send_to_scheduler", _send)
    wrap(Client, "_ensure_connected", _connect)
    wrap(Client, "_close", _close)
    wrap(Actor, "__getattr__", _actor_attribute)


def _link(client: Any) -> Link:
    link: Link = vars(client).get("_compatshim") or vars(client).setdefault("_compatshim", Link())
    return link


def _send(original: Any, client: Any, msg: dict[str, Any]) -> None:
    _link(client).send(original, client, msg)


async def _connect(original: Any, client: Any, *args: Any, **kwargs: Any) -> None:
    """A problem only warns here, so that the client can still be used to install what is missing."""
    _link(client).is_registered = False
    await original(client, *args, **kwargs)
    await _link(client).share(client, current())


async def _run(original: Any, client: Any, function: Any, /, *args: Any, **kwargs: Any) -> Any:
    if not (isinstance(function, Sent) or kwargs.get("nanny")):
        await _link(client).flush(client)
        await _link(client).share(client, current())
    return await original(client, function, *args, **kwargs)


async def _close(original: Any, client: Any, *args: Any, **kwargs: Any) -> Any:
    await _link(client).flush(client)
    return await original(client, *args, **kwargs)


def _actor_attribute(original: Any, actor: Any, key: str) -> Any:
    """An actor's calls go straight to its worker, past the scheduler."""
    client, parcel = vars(actor).get("_client"), current()
    if client is not None and not key.startswith("_") and _link(client).is_behind(client, parcel):
        if client.asynchronous:
            client.loop.add_callback(_link(client).share, client, parcel)
        elif error := client.sync(_link(client).share, client, parcel):
            raise error
    return original(actor, key)
