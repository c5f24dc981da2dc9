"""Declares a serde.dataclass without options, and one by a direct call.

Needs: gluonts>=0.14
"""

from gluonts.core import serde
from observed import report


@serde.dataclass
class Settings:
    length: int = 2


class Window:
    length: int


Window = serde.dataclass(cls=Window, order=True)
report(serde.decode(serde.encode(Settings(length="3"))), Window(length=1) < Window(length=2))
