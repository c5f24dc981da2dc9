"""python -m compatshim.simcuda DEVICES COMMAND [ARG...]"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from . import Unavailable, build, inside

if len(sys.argv) < 3 or not sys.argv[1].isdigit():
    sys.exit(f"usage: {__doc__}")
with tempfile.TemporaryDirectory() as folder:
    try:
        environment = inside(os.environ, build(Path(folder)), int(sys.argv[1]), Path(folder, "log"))
        sys.exit(subprocess.call(sys.argv[2:], env=environment))
    except (Unavailable, OSError) as error:
        sys.exit(f"simcuda: {error}")
