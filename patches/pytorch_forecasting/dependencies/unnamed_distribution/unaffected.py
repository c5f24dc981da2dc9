"""Sets up an optimizer while a folder on the path holds the remains of a package that still has its name.

Needs: pytorch-forecasting>=1.1,<1.5
"""

import pathlib
import sys
import tempfile

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

with tempfile.TemporaryDirectory() as folder:
    remains = pathlib.Path(folder, "remains-1.0.dist-info")
    remains.mkdir()
    (remains / "METADATA").write_text("Metadata-Version: 2.1\nName: remains\nVersion: 1.0\n")
    sys.path.append(folder)
    report(tft(dataset(sales([0])), learning_rate=0.25).configure_optimizers()["optimizer"].param_groups[0]["lr"])
