"""Runs whole jobs, and leaves none of their processes behind."""

import sys
from concurrent.futures import ThreadPoolExecutor

from compatshim._verify.processes import run_tree
from support.ports import free_port
from support.sandbox import clean_environment


def run_job(folder, *command, **variables):
    code, output = run_tree(list(map(str, command)), clean_environment(**variables), folder, timeout=300)
    assert code == 0, output[-6000:]
    return output


def run_on_two_nodes(folder, *script, **variables):
    """Two torchrun nodes on loopback, of one rank each, in the folders node0 and node1. Returns their outputs."""
    options = ["--nnodes=2", "--master_addr=127.0.0.1", f"--master_port={free_port()}"]

    def node(rank):
        (folder / f"node{rank}").mkdir()
        torchrun = [sys.executable, "-m", "torch.distributed.run", f"--node_rank={rank}", *options]
        command = [sys.executable, "-m", "compatshim", "run", "--", *torchrun, *script]
        return run_job(folder / f"node{rank}", *command, **variables)

    with ThreadPoolExecutor() as pool:
        return list(pool.map(node, range(2)))
