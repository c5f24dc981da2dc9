"""Gives the periods of gluonts.zebras the names that NumPy has removed. NumPy itself is not changed."""

from compatshim.kit.numpy import lend_removed_names as apply

__all__ = ["apply"]
