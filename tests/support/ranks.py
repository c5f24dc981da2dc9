import os

RANK, WORLD = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
DDP = {"devices": WORLD, "strategy": "ddp"}
