"""Starts the ranks of a test job without paying for the imports again."""

import os
import socket
import sys


def fork_two_ranks() -> None:
    """Go on as two ranks with torchrun's variables. Call it after the imports, which the ranks then share.

    Where forking is not safe it does nothing, and Lightning starts the second rank.
    """
    if sys.platform != "linux" or "LOCAL_RANK" in os.environ:
        return
    with socket.create_server(("127.0.0.1", 0)) as probe:
        os.environ["MASTER_PORT"] = str(probe.getsockname()[1])
    os.environ.update(WORLD_SIZE="2", LOCAL_WORLD_SIZE="2", GROUP_RANK="0", TORCHELASTIC_RUN_ID="forked")
    for rank in "01":
        if os.fork() == 0:
            os.environ.update(RANK=rank, LOCAL_RANK=rank)
            return
    sys.exit(any(os.wait()[1] for _ in "01"))
