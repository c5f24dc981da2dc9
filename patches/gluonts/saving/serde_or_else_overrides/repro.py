"""Pass a value for a field that has a computed default."""

from typing import Any

from compatshim.kit.repro import require
from gluonts.core import serde

# Python 3.11 accepts only a default with a hash.
Default: Any = type("Default", (serde.OrElse,), {"__hash__": object.__hash__})


@serde.dataclass
class Window:
    horizon: int
    context: int = Default(lambda horizon: 2 * horizon)


window: Any = Window
context = window(horizon=3, context=10).context
require(context == 10, f"a context of 10 became {context}")
