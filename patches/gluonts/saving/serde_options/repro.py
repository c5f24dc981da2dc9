"""Ask for a dataclass that can be ordered."""

from compatshim.kit.repro import require
from typing import Any
from gluonts.core import serde


@serde.dataclass(order=True)
class Window:
    length: int


window: Any = Window
require(window(length="2") < window(length=10), "the windows are out of order")
