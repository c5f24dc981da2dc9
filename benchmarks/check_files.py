"""How long `compatshim check FILE` takes on 500 packages, against a Python that starts and reads the same file."""

import hashlib
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

REAL = {"darts": "0.32.0", "gluonts": "0.15.1", "pytorch-forecasting": "1.2.0", "pyqlib": "0.9.6", "torch": "2.9.1"}
PINS = {**REAL, **{f"package-{index}": "1.0" for index in range(500 - len(REAL))}}
HASHES = [f"sha256:{hashlib.sha256(bytes(index)).hexdigest()}" for index in range(20)]
URL = "https://index.example/packages/" + "0" * 64 + "/package-1.0-cp311-cp311-manylinux_2_17_x86_64.whl"


def entry(name, version, file_name):
    if file_name == "requirements.txt":
        return f"{name}=={version}" + "".join(f" \\\n    --hash={each}" for each in HASHES) + "\n    # via job\n"
    wheels = "".join(f'    {{ url = "{URL}", hash = "{each}", size = 12345 }},\n' for each in HASHES)
    return f'[[package]]\nname = "{name}"\nversion = "{version}"\nwheels = [\n{wheels}]\n\n'


def seconds(*arguments):
    def once():
        started = time.perf_counter()
        assert subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL).returncode in (0, 1)
        return time.perf_counter() - started

    return statistics.median(once() for _ in range(7))


with tempfile.TemporaryDirectory() as folder:
    for path in (Path(folder, "requirements.txt"), Path(folder, "uv.lock")):
        path.write_text("".join(entry(*pin, path.name) for pin in PINS.items()))
        size = path.stat().st_size / 1e6
        plain, check = seconds("-c", f"open({str(path)!r}).read()"), seconds("-m", "compatshim", "check", path)
        print(f"| `{path.name}`, {size:.1f} MB | {plain:.3f} s | {check:.2f} s | {check / plain:.0f}x |")
