"""The sweep's one data file: for each cell, the versions that it installed and its verdicts."""

import json
from pathlib import Path

FILE = Path(__file__).with_name("results.json")


def read(file=FILE):
    return json.loads(file.read_text()) if file.exists() else {}


def write(results, file=FILE):
    partial = file.with_suffix(".partial")
    partial.write_text(json.dumps(results, indent=1, sort_keys=True) + "\n")
    partial.replace(file)


def runs(results):
    """(patch id, versions, verdict, detail) for each reproducer that was tried."""
    for cell in results.values():
        for patch_id, (verdict, detail) in cell["verdicts"].items():
            yield patch_id, cell["versions"], verdict, detail
