"""Runs a program on two ranks with torchrun's variables, as forks, which is quicker. Usage: two_ranks.py PROGRAM"""

import os
import runpy
import sys

from compatshim.kit.forking import fork_two_ranks

program = sys.argv[1]
fork_two_ranks()
sys.argv, sys.path[0] = [program], os.path.dirname(program)
runpy.run_path(program, run_name="__main__")
