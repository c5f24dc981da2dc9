"""The one lock. It is held only to swap a value: no fix and no library's import runs under it."""

import os
from _thread import RLock

lock = RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release)
