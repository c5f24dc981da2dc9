"""Notes on a handler what a fix did to its data, and makes a twin that has the data without the fix."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.context import holding
from compatshim.kit.marks import block
from compatshim.kit.stand_in import stand_in

from .feed import CORRECTED, CORRECTED_AS_SAVED, UNTOUCHED, Feed

# Private, so Qlib saves them exactly when it saves the data.
_STATES, _INIT_TYPE = "_patches_in_data", "_last_init_type"
_PROCESSORS = ("shared_processors", "infer_processors", "learn_processors")


def _sources(loader: Any) -> Iterator[Any]:
    """The handlers that a loader reads from."""
    attributes = getattr(loader, "__dict__", {})
    for each in attributes.get("data_loader_l", ()):
        yield from _sources(each)
    found = attributes.get("handlers")
    yield from filter(is_handler, found.values() if isinstance(found, dict) else [found])


def is_handler(value: Any) -> bool:
    return hasattr(type(value), "fetch") and hasattr(type(value), "setup_data") and hasattr(value, "__dict__")


def _inherited(feed: Feed, handler: Any) -> set[str]:
    return {state for each in _sources(vars(handler).get("data_loader")) for state in states_of(feed, each)}


def states_of(feed: Feed, handler: Any) -> set[str]:
    """Empty if its data was made without this patch looking on."""
    return {*vars(handler).get(_STATES, {}).get(feed.mark.patch_id, ()), *_inherited(feed, handler)}


def _set_states(feed: Feed, handler: Any, states: set[str]) -> None:
    vars(handler)[_STATES] = {**vars(handler).get(_STATES, {}), feed.mark.patch_id: sorted(states)}


def unwatched(feed: Feed, handler: Any, **attributes: Any) -> Any:
    """A stand-in whose data no longer counts as corrected."""
    other = stand_in(handler, **attributes)
    _set_states(feed, other, set())
    return other


def twin_of(feed: Feed, handler: Any) -> Any:
    """The handler as an old model had it. It loads and processes the data again, once. None if that can't be done."""
    if CORRECTED in _inherited(feed, handler):
        return None
    if handler not in feed.twins:
        own = {name: list(map(stand_in, vars(handler)[name])) for name in _PROCESSORS if name in vars(handler)}
        twin, init_type = unwatched(feed, handler, **own), vars(handler).get(_INIT_TYPE)
        vars(twin).pop("fetch", None)  # another fix's check, which reads the first handler
        twin._undone = (*vars(handler).get("_undone", ()), feed)  # the handler may be another fix's twin
        try:
            with ExitStack() as stack:
                for each in twin._undone:
                    stack.enter_context(each.undone(twin))
                twin.setup_data(**{"init_type": init_type} if init_type else {})
        except Exception:  # the bug is a crash here, or the data's source is gone
            return None
        feed.twins[handler] = twin
    return feed.twins[handler]


def guard(feed: Feed, module: ModuleType, patcher: Patcher) -> None:
    base, with_processors = patcher.expect(module, "DataHandler"), patcher.expect(module, "DataHandlerLP")

    def make_data(original: Any, handler: Any, /, *args: Any, **kwargs: Any) -> Any:
        notes: set[str] = set()
        with holding(feed.notes, notes):
            result = original(handler, *args, **kwargs)
        states = notes if notes and feed.concerns(handler) else {UNTOUCHED}
        _set_states(feed, handler, states)
        if feed.twins:
            feed.twins.pop(handler, None)
        if feed.is_needed_to_serve and states & {CORRECTED, CORRECTED_AS_SAVED}:
            feed.mark.require(handler)
        return result

    def set_up(original: Any, handler: Any, /, *args: Any, **kwargs: Any) -> Any:
        vars(handler)[_INIT_TYPE] = args[0] if args else kwargs.get("init_type")
        return original(handler, *args, **kwargs)

    def cast(original: Any, cls: type[Any], /, handler: Any) -> Any:
        result = original(cls, handler)
        _set_states(feed, result, states_of(feed, handler))
        return result

    if feed.acts_in_loading:
        patcher.wrap(base, "setup_data", make_data)
    else:
        patcher.wrap(with_processors, "process_data", make_data)
    patcher.wrap(with_processors, "setup_data", set_up, expects=["init_type"])
    patcher.wrap(with_processors, "cast", cast, expects=["handler"])
    feed.mark.after_revert(patcher, base, partial(block, uses=["setup_data", "process_data"]))
