"""Importing this module turns on the default patches: the line for a `sitecustomize.py`."""

from . import _session

_session.start(asked=True)
if not _session.is_starting_up():  # a sitecustomize runs again in each child, but a script may not
    from ._children import share

    share(_session.selection())
