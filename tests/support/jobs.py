"""Runs whole jobs, and leaves none of their processes behind."""

from compatshim._verify.processes import run_tree
from support.sandbox import clean_environment


def run_job(folder, *command, **variables):
    code, output = run_tree(list(map(str, command)), clean_environment(**variables), folder, timeout=300)
    assert code == 0, output[-6000:]
    return output
