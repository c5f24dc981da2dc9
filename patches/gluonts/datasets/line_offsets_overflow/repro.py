"""Read line 1030 of a file whose lines have 64 bytes."""

from compatshim.kit.repro import require
import json
from pathlib import Path

from gluonts.dataset.jsonl import JsonLinesFile

(path := Path("data.json")).write_text("".join(json.dumps({"target": [n]}).ljust(63) + "\n" for n in range(1100)))
line = JsonLinesFile(path)[1030]
require(line["target"] == [1030], f"line 1030 is {line}")
