"""For workers that can't write to the folder of their driver's audit: holds their journals until they are sent."""

from __future__ import annotations

import atexit
import os
import shutil
import tempfile

from .._patching.journal import journals_in


class Outbox:
    """A worker's stand-in for its driver's folder. It has the same name, which is also that of the way back."""

    def __init__(self, name: str) -> None:
        self.name, self.folder = name, os.path.join(tempfile.mkdtemp(prefix="compatshim-"), name)
        self._sent: dict[str, bytes] = {}
        self._owner = os.getpid()
        os.mkdir(self.folder)
        atexit.register(self.remove)

    def news(self) -> dict[str, bytes]:
        """The journals that have changed since the last call."""
        changed = {name: text for name, text in journals_in(self.folder).items() if self._sent.get(name) != text}
        self._sent.update(changed)
        return changed

    def remove(self) -> None:
        if os.getpid() == self._owner:
            shutil.rmtree(os.path.dirname(self.folder), ignore_errors=True)


OUTBOXES: list[Outbox] = []
"""One at most."""


def folder_for(drivers: str | None) -> str | None:
    """Where this worker is to write, given the folder of its driver's audit."""
    name = None if drivers is None else drivers.replace("\\", "/").rpartition("/")[2]
    if OUTBOXES and OUTBOXES[0].name != name:
        OUTBOXES.pop().remove()
    if not OUTBOXES and name and not os.access(str(drivers), os.W_OK):
        OUTBOXES.append(Outbox(name))
    return OUTBOXES[0].folder if OUTBOXES else drivers
