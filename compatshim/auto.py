"""Importing this module turns on the default patches: the line for a `sitecustomize.py`."""

from ._startup import start
from ._startup.variables import is_starting_up

start(asked=True)
if not is_starting_up():  # a sitecustomize runs again in each child, but a script may not
    from ._runtime.runtime import RUNTIME

    RUNTIME.share(RUNTIME.selection)
