"""Train on two processes. The second stands for another node, so it can't open the first one's checkpoints."""

import errno
import os
import sys
from typing import Any

from compatshim.kit.forking import fork_two_ranks
from compatshim.kit.repro import TWO_PROCESSES, on_all_ranks, require
from compatshim.patches.gluonts._toy import DATA, estimator

fork_two_ranks()


def hide_first_node(event: str, args: Any) -> None:
    if event == "open" and "first_node" in str(args[0]) and os.environ.get("LOCAL_RANK") == "1":
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), args[0])


sys.addaudithook(hide_first_node)
predictor = estimator(default_root_dir="first_node", **TWO_PROCESSES).train(DATA)
first, second = on_all_ranks([weight.tolist() for weight in predictor.prediction_net.parameters()])
require(first == second, "the ranks' predictors differ")
