"""The name that 0.1.0's start-up file imports. An editable install keeps that file when its clone is updated."""

from ._startup import start

__all__ = ["start"]
