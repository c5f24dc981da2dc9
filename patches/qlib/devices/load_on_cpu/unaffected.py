"""Reads a pickled object from a named pipe, which can't seek."""

import os
import pickle
import threading
from pathlib import Path

from observed import report
from qlib.utils import init_instance_by_config
from qlib_setup import table

pipe = Path("pipe")
os.mkfifo(pipe)
threading.Thread(target=pipe.write_bytes, args=[pickle.dumps(table())], daemon=True).start()
report(init_instance_by_config(pipe))
pipe.unlink()
