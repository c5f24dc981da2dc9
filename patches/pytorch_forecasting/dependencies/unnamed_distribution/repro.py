"""Set up an optimizer while a folder on the path holds the remains of a package."""

from compatshim.kit.repro import require
import pathlib
import sys
import tempfile

with tempfile.TemporaryDirectory() as folder:
    remains = pathlib.Path(folder, "remains-1.0.dist-info")
    remains.mkdir()
    (remains / "METADATA").write_text("Metadata-Version: 2.1\n")
    sys.path.append(folder)
    from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

    optimizer = tft(dataset(sales([0])), learning_rate=0.25).configure_optimizers()["optimizer"]
require(optimizer.param_groups[0]["lr"] == 0.25, f"the optimizer is {optimizer}")
