"""Derive one field's default from another."""

from compatshim.kit.repro import require, skip
import platform
from gluonts.core import serde

if int(platform.python_version_tuple()[1]) < 11:
    skip("needs Python 3.11")


@serde.dataclass
class Settings:
    prediction_length: int
    context_length: int = serde.OrElse(lambda prediction_length: 2 * prediction_length)


settings = serde.decode(serde.encode(Settings(prediction_length=3)))  # type: ignore[call-arg]
require(settings.context_length == 6, f"the settings are {settings}")
