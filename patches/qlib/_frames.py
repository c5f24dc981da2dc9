"""Tells a user's own kind of frame, which the fixes leave alone, from an ordinary one."""

from typing import Any

import pandas as pd


class ActsAsPlain:
    """For a fix's subclass of DataFrame that computes what pandas does."""


def is_plain_frame(value: Any) -> bool:
    return type(value) is pd.DataFrame or isinstance(value, ActsAsPlain)
