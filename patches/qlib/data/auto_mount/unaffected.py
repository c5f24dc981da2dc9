"""Mounts a share that is not mounted yet, through stand-ins for the system's commands.

Needs: pyqlib>=0.9.7
"""

import os
from pathlib import Path

import qlib
from observed import report

tools = Path("tools").resolve()
tools.mkdir()
scripts = {"mount": "echo 'disk on / type ext4'", "dpkg": ":", "grep": "echo nfs-common", "sudo": "echo $1 $2 > asked"}
for name, script in scripts.items():
    (tools / name).write_text(f"#!/bin/sh\n{script}\n")
    (tools / name).chmod(0o755)
os.environ["PATH"] = str(tools)  # so Qlib can't find the real commands
qlib.init(provider_uri="localhost:/data", mount_path="share", auto_mount=True)
report(Path("asked").read_text())
