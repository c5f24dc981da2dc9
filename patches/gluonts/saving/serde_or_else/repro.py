"""Derive one field's default from another field."""

import sys
from typing import Any

from compatshim.kit.repro import require, skip
from gluonts.core import serde

if sys.version_info[:2] in [(3, 9), (3, 10)]:
    skip("needs Python 3.11")


@serde.dataclass
class Window:
    horizon: int
    context: int = serde.OrElse(lambda horizon: 2 * horizon)


window: Any = Window
require(window(horizon=3).context == 6, "the default is not computed")
