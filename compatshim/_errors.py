"""What compatshim raises, and how it warns."""

import sys
import warnings
from contextlib import suppress
from functools import cache

from ._callers import file_of, users_frame

# For a warning as Python starts, or in a worker that runs none of the user's lines.
_NOWHERE = ("<compatshim>", 0, globals())


class CompatshimWarning(UserWarning):
    """The category of every warning from compatshim and its patches."""


class PatchError(RuntimeError):
    """A patch could not be applied, or is off where a fitted object needs it."""


class UnknownPatchError(ValueError):
    """An id or glob matches no patch."""


class NotNeeded(Exception):
    """Raised by a fix that finds the bug absent although the gates pass. The message says why."""


def warn(message: str) -> None:
    """Issue a CompatshimWarning at the user's own line. It never raises.

    A filter set to "error", or a full or closed stream, must not stop an import, or one rank of a job.
    """
    frame = users_frame()
    path, line, names = (file_of(frame), frame.f_lineno, frame.f_globals) if frame else _NOWHERE
    module, shown = str(names.get("__name__")), names.setdefault("__warningregistry__", {})
    with suppress(OSError, ValueError):
        try:
            warnings.warn_explicit(message, CompatshimWarning, path, line or 0, module, shown)
        except CompatshimWarning:
            if sys.stderr is not None:
                print(f"CompatshimWarning: {message}", file=sys.stderr)


@cache
def warn_once(message: str) -> None:
    """`warn`, in compatshim's name, unless this process has said it already."""
    warn(f"compatshim: {message}")


def describe(error: BaseException) -> str:
    """An error as the reason for a failure."""
    return str(error) if isinstance(error, PatchError) else f"{type(error).__name__}: {error}"


def unknown_patch(pattern: str, ids: list[str]) -> UnknownPatchError:
    """The error for an id that matches nothing. It names the closest."""
    import difflib

    def likeness(patch_id: str) -> float:
        names = (patch_id, *patch_id.split("."))
        return max(difflib.SequenceMatcher(None, pattern, name).ratio() for name in names)

    hint = f"; the closest is {max(ids, key=likeness)!r}" if ids else ""
    return UnknownPatchError(f"no patch matches {pattern!r}{hint}")
