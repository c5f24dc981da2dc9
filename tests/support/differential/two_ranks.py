"""Runs a program on two ranks with torchrun's variables, as forks, which is quicker. Usage: two_ranks.py PROGRAM"""

import os
import runpy
import sys

program, ranks = sys.argv[1], []
os.environ.update(WORLD_SIZE="2", LOCAL_WORLD_SIZE="2", GROUP_RANK="0", TORCHELASTIC_RUN_ID="forked")
for rank in "01":
    if (pid := os.fork()) == 0:
        os.environ.update(RANK=rank, LOCAL_RANK=rank)
        sys.argv, sys.path[0] = [program], os.path.dirname(program)
        runpy.run_path(program, run_name="__main__")
        sys.exit()
    ranks.append(pid)
sys.exit(any(os.wait()[1] for _ in ranks))
