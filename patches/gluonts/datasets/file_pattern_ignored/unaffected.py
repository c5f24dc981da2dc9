"""Gives a pattern that all files match."""

import json
from pathlib import Path

from gluonts.dataset.common import FileDataset
from observed import report

(folder := Path("data")).mkdir()
for name in ("train", "test"):
    (folder / f"{name}.json").write_text(json.dumps({"start": "2021", "target": [1, 2], "item_id": name}))
names = sorted(entry["item_id"] for entry in FileDataset(folder, freq="D", pattern="*.json"))
report(names)
