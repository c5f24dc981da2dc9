"""Runs a model that has no record on a dataset whose data a fix has corrected."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

from compatshim.kit.stand_in import stand_in

from .feed import Feed
from .handlers import twin_of, unwatched


def with_bug(feed: Feed, model: Any, dataset: Any, run: Callable[[Any], Any]) -> Any:
    """It gets the data that it was fitted on."""
    keeps_no_data = type(dataset).setup_data.__module__ == "qlib.data.dataset"
    if not keeps_no_data or (twin := twin_of(feed, dataset.handler)) is None:
        raise feed.mark.refuse(model, is_known=False)
    try:
        result = run(stand_in(dataset, handler=twin))
    except KeyError as error:  # it asks for columns that the bug renames, so it may have had the fix
        raise feed.mark.refuse(model, is_known=False) from error
    feed.mark.warn_trained_with_bug()
    return result


def if_the_same(feed: Feed, model: Any, dataset: Any, run: Callable[[Any], Any]) -> Any:
    """Its file can't say how it was fitted, so it is stopped where the fix has changed what it reads."""
    handler, has_fetched = dataset.handler, False

    def fetch(*args: Any, **kwargs: Any) -> Any:
        nonlocal has_fetched
        corrected, twin, has_fetched = handler.fetch(*args, **kwargs), twin_of(feed, handler), True
        if twin is None or not feed.is_same(dataset, corrected, twin.fetch(*args, **kwargs)):
            raise feed.mark.refuse(model, is_known=False)
        return corrected

    fetch.__signature__ = inspect.signature(handler.fetch)  # type: ignore[attr-defined]  # Qlib looks for data_key
    result = run(stand_in(dataset, handler=unwatched(feed, handler, fetch=fetch)))
    if not has_fetched:  # it has read the data in some other way
        raise feed.mark.refuse(model, is_known=False)
    return result
