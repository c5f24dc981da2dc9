"""Mounts a share through stand-ins for the system's commands, and fills in the prices of a position that has them.

Patches: qlib.auto_mount qlib.initial_holdings
Needs: pyqlib>=0.9.7
"""

import os
import pickle
from pathlib import Path

import qlib
from observed import report
from qlib.backtest.position import Position

tools = Path("tools").resolve()
tools.mkdir()
scripts = {"mount": "echo 'disk on / type ext4'", "dpkg": ":", "grep": "echo nfs-common", "sudo": "echo $1 $2 > asked"}
for name, script in scripts.items():
    (tools / name).write_text(f"#!/bin/sh\n{script}\n")
    (tools / name).chmod(0o755)
os.environ["PATH"] = str(tools)  # so Qlib can't find the real commands
qlib.init(provider_uri="localhost:/data", mount_path="share", auto_mount=True)
report(Path("asked").read_text())

position = Position(5, {"A": {"amount": 2, "price": 10}})
position.fill_stock_value("2020-01-01", freq="day")
report(pickle.loads(pickle.dumps(position)).position)
