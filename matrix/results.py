"""Reads and writes the data files. The sweep's has each cell's installed versions and its verdicts."""

import json
from pathlib import Path

FILE = Path(__file__).with_name("results.json")


def read(file=FILE):
    return json.loads(file.read_text()) if file.exists() else {}


def write(results, file=FILE):
    partial = file.with_suffix(".partial")
    partial.write_text(json.dumps(results, indent=1, sort_keys=True) + "\n")
    partial.replace(file)


def expected_failures(release_name):
    """The reason for each of a release's own tests that is known to fail when patched, by the test's id."""
    listed = read(FILE.with_name("expected_failures.json")).get(release_name, {})
    return {test: reason for reason, tests in listed.items() for test in tests}


def runs(results):
    """(patch id, versions, verdict, detail) for each reproducer that was tried."""
    for cell in results.values():
        for patch_id, (verdict, detail) in cell["verdicts"].items():
            yield patch_id, cell["versions"], verdict, detail
