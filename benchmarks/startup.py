"""Instructions to start Python, against a bare interpreter. Needs valgrind and uv.

python benchmarks/startup.py
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from callgrind import instructions

ROOT = Path(__file__).parents[1]

with tempfile.TemporaryDirectory() as folder:

    def environment(name, *requirements):
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", Path(folder, name)], check=True)
        python = Path(folder, name, "bin", "python")
        if requirements:
            subprocess.run(
                ["uv", "pip", "install", "-q", "--compile-bytecode", "--python", python, *requirements],
                check=True,
            )
        return python

    def start(python, **variables):
        return instructions([python, "-c", "pass"], **variables)

    bare, ours = start(environment("bare")), environment("ours", ROOT)
    counts = {
        "installed, idle": start(ours),
        "`COMPATSHIM=on`": start(ours, COMPATSHIM="on"),
        "`COMPATSHIM=on` with two flags": start(
            ours, COMPATSHIM="on", COMPATSHIM_ENABLE="gluonts.follow_trainer", COMPATSHIM_DISABLE="qlib.*"
        ),
    }
    show = "import compatshim, os; compatshim.apply(); print(os.environ['_COMPATSHIM_SELECTION'])"
    counts["child of `apply()`"] = start(
        ours, _COMPATSHIM_SELECTION=subprocess.check_output([ours, "-c", show], text=True).strip()
    )
    first_import = [instructions([ours, "-c", "import wrapt"], COMPATSHIM=switch) for switch in ("", "on")]
    subprocess.run([ours, "-m", "compatshim", "auto", "on"], check=True, capture_output=True)
    counts["`compatshim auto on`"] = start(ours)
    autowrapt = environment("auto", "autowrapt", "setuptools<80")
    (packages,) = autowrapt.parents[1].glob("lib/*/site-packages")
    (packages / "distutils-precedence.pth").unlink()
    for misplaced in autowrapt.parents[1].rglob("autowrapt-init.pth"):  # its wheel puts the file outside site-packages
        misplaced.replace(packages / misplaced.name)
    counts["autowrapt, active"] = start(autowrapt, AUTOWRAPT_BOOTSTRAP="autowrapt.examples")

print(f"bare interpreter: {bare:,} instructions")
for name, count in counts.items():
    print(f"| {name} | {count / bare:.3f}x |")
print(f"a first import outside the standard library adds {first_import[1] - first_import[0]:,}, start-up included")
