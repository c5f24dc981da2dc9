"""Reads the last line within 32 KiB, and counts all lines.

Needs: gluonts>=0.14
"""

import json
from pathlib import Path

from gluonts.dataset.jsonl import JsonLinesFile
from observed import report

(path := Path("data.json")).write_text("".join(json.dumps({"target": [n]}).ljust(63) + "\n" for n in range(1100)))
report(JsonLinesFile(path)[511], len(JsonLinesFile(path)))
