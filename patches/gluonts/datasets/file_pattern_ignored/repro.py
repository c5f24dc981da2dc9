"""Load the training file from a folder that holds the test file too."""

from compatshim.kit.repro import require
import json
from pathlib import Path

from gluonts.dataset.common import FileDataset

(folder := Path("data")).mkdir()
for name in ("train", "test"):
    (folder / f"{name}.json").write_text(json.dumps({"start": "2021", "target": [1, 2], "item_id": name}))
names = sorted(entry["item_id"] for entry in FileDataset(folder, freq="D", pattern="train*"))
require(names == ["train"], f"it has loaded {names}")
