"""Leaves a computed field out, passes the value that it would get, and reloads both objects."""

from gluonts.core import serde
from observed import report


class Default(serde.OrElse):
    __hash__ = object.__hash__


@serde.dataclass
class Window:
    horizon: int
    context: int = Default(lambda horizon: 2 * horizon)


for window in (Window(horizon=3), Window(horizon=3, context=6)):
    report(window, Window(**serde.encode(window)["kwargs"]))
