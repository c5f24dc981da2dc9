"""Trains under ddp_spawn, and saves from the launching process.

Patches: darts.ddp_save
Launcher: python
"""

from darts_setup import TWO, linear, waves
from observed import report

if __name__ == "__main__":
    model = linear({**TWO, "strategy": "ddp_spawn"}).fit(waves(2))
    model.save("model.pt")
    report(model.model)
