"""What compatshim raises, and how it warns."""

import sys
import warnings


class CompatshimWarning(UserWarning):
    """The category of every warning from compatshim and its patches."""


class PatchError(RuntimeError):
    """A patch could not be applied."""


class UnknownPatchError(ValueError):
    """An id or glob matches no patch."""


class NotNeeded(Exception):
    """Raised by a fix that finds the bug absent although the gates pass. The message says why."""


_said: set[str] = set()


def warn_once(message: str) -> None:
    """Warn without ever raising: a filter set to "error" must not stop an import or the interpreter."""
    if message in _said:
        return
    _said.add(message)
    try:
        warnings.warn(f"compatshim: {message}", CompatshimWarning, stacklevel=2)
    except CompatshimWarning as warning:
        if sys.stderr is not None:
            print(f"CompatshimWarning: {warning}", file=sys.stderr)


def unknown_patch(pattern: str, ids: list[str]) -> UnknownPatchError:
    import difflib

    def likeness(patch_id: str) -> float:
        names = (patch_id, *patch_id.split("."))
        return max(difflib.SequenceMatcher(None, pattern, name).ratio() for name in names)

    hint = f"; the closest is {max(ids, key=likeness)!r}" if ids else ""
    return UnknownPatchError(f"no patch matches {pattern!r}{hint}")
