"""Instructions that the default patches add to importing each library. Needs valgrind, and some minutes each.

python benchmarks/imports.py [MODULE...]
"""

import sys

from callgrind import instructions

MODULES = [
    "torchaudio",
    "darts.models.forecasting.transformer_model",
    "pytorch_forecasting",
    "gluonts.torch",
    "qlib.contrib.model",
    "qlib",
]

for module in sys.argv[1:] or MODULES:
    command = [sys.executable, "-c", f"import os, {module}; os._exit(0)"]
    plain, patched = (instructions(command, "cachegrind", COMPATSHIM=switch) for switch in ("", "on"))
    print(
        f"| `{module}` | {plain / 1e6:,.0f} M | {(patched - plain) / 1e6:+,.0f} M | {patched / plain - 1:+.2%} |",
        flush=True,
    )
