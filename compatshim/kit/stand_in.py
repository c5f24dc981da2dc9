"""Changes what one call sees of a model, and leaves the model itself alone."""

from typing import Any


def stand_in(model: Any, /, **attributes: Any) -> Any:
    """An object of the model's class that shares all its attributes, except these. It calls no copying hook."""
    other = object.__new__(type(model))
    vars(other).update(vars(model), **attributes)
    return other
