"""Gives OrElse a hash in a subclass, beside a plain default."""

from gluonts.core import serde
from observed import report


class Default(serde.OrElse):
    __hash__ = object.__hash__


@serde.dataclass
class Window:
    horizon: int = 3
    context: int = Default(lambda horizon: 2 * horizon)


report(Window(), serde.encode(Window(horizon=4)))
