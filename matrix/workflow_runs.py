"""Runs one library's workflow in an environment, and compares its numbers with those of the release's own date."""

import json
import math
import os
import subprocess
import tempfile
from pathlib import Path

MATRIX = Path(__file__).parent
REFERENCES = MATRIX / "references"
RELATIVE, ABSOLUTE = 1e-3, 1e-4


def run_steps(python, library, switch, *only):
    """By step, its numbers or its error. `switch` is the value of COMPATSHIM."""
    variables = {name: value for name, value in os.environ.items() if "COMPATSHIM" not in name}
    variables.update(COMPATSHIM=switch, COMPATSHIM_STRICT="on", PYTHONPATH=str(MATRIX.parent / "tests"))
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        command = [python, MATRIX / "workflows" / "steps.py", library, "steps.json", *only]
        ended = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, timeout=1800)
        if ended.returncode:
            raise RuntimeError(f"the workflow of {library} ended with {ended.returncode}: {ended.stderr[-2000:]}")
        return json.loads(Path(folder, "steps.json").read_text())


def errors(outcomes):
    return {name: outcome["error"] for name, outcome in outcomes.items() if "error" in outcome}


def write_reference(name, outcomes):
    rounded = {
        step: [each and float(f"{each:.7g}") for each in outcome["numbers"]]
        for step, outcome in outcomes.items()
        if "numbers" in outcome
    }
    lines = [f"{json.dumps(step)}: {json.dumps(numbers)}" for step, numbers in rounded.items()]
    REFERENCES.mkdir(exist_ok=True)
    (REFERENCES / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def compare(name, outcomes):
    """For each step that has numbers on both sides, whether they agree."""

    def is_close(one, other):
        return one == other or (
            None not in (one, other) and math.isclose(one, other, rel_tol=RELATIVE, abs_tol=ABSOLUTE)
        )

    reference = json.loads((REFERENCES / f"{name}.json").read_text())
    pairs = {step: (numbers, outcomes.get(step, {}).get("numbers")) for step, numbers in reference.items()}
    return {step: all(map(is_close, then, now)) for step, (then, now) in pairs.items() if now}
