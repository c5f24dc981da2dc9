"""Declares a serde.dataclass without options, and one by a direct call.

Patches: gluonts.serde_options gluonts.serde_or_else
Needs: gluonts>=0.14
"""

from contextlib import suppress

from gluonts.core import serde
from observed import report


@serde.dataclass
class Settings:
    length: int = 2


class Window:
    length: int


Window = serde.dataclass(cls=Window, order=True)
report(serde.decode(serde.encode(Settings(length="3"))), Window(length=1) < Window(length=2))

default = serde.OrElse(lambda length: length)
with suppress(TypeError):  # a cache that keeps only what it can hash
    hash(default)
report(default == serde.OrElse(default.fn))
