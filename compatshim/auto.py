"""Importing this module turns on the default patches: the line for a `sitecustomize.py`."""

from ._session import start

start(asked=True)
