"""Reads a pickled object from a named pipe, which can't seek.

Patches: qlib.load_on_cpu
"""

import os
import pickle
import threading
from pathlib import Path

from _shared import table
from observed import report
from qlib.utils import init_instance_by_config

pipe = Path("pipe")
os.mkfifo(pipe)
threading.Thread(target=pipe.write_bytes, args=[pickle.dumps(table())], daemon=True).start()
report(init_instance_by_config(pipe))
pipe.unlink()
