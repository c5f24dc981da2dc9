"""The process behind WarmPython: warm_server.py MODULE...

It imports those of the modules that can be imported, and answers 0. Then, for each line of JSON on standard input, it
forks, and answers with the fork's process id and later its exit code.
"""

from __future__ import annotations

import atexit
import gc
import importlib
import json
import os
import runpy
import sys
from contextlib import suppress
from importlib.util import find_spec
from typing import Any


def serve(modules: list[str]) -> Any:
    """Returns only in a fork, with that fork's request."""
    answers = os.dup(1)
    os.dup2(2, 1)  # so that nothing that a module prints is taken for an answer
    gc.disable()  # imports make many objects and little garbage
    for name in modules:
        if find_spec(name.partition(".")[0]):  # a stack need not have them all
            try:
                importlib.import_module(name)
            except ImportError:  # it may need a patch. Start afresh, because a failed import leaves pieces behind
                os.dup2(answers, 1)
                os.execv(sys.executable, [sys.executable, __file__, *(each for each in modules if each != name)])
    sys.stdout.flush()
    gc.freeze()  # a fork then never walks these objects, which makes its exit much quicker
    gc.enable()
    os.write(answers, b"0\n")
    while line := sys.stdin.readline():
        if (pid := os.fork()) == 0:
            os.close(answers)
            return json.loads(line)
        os.write(answers, b"%d\n" % pid)
        os.write(answers, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    sys.exit()


def become(request: Any) -> None:
    """Give this fork the session, streams, folder, variables, arguments and patches that a new process would have."""
    os.setsid()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    log = os.open(request["log"], os.O_WRONLY | os.O_APPEND)
    os.dup2(log, 1)
    os.dup2(log, 2)
    os.chdir(request["folder"])
    os.environ.clear()
    os.environ.update(request["environment"])
    sys.argv = request["argv"]
    sys.path.insert(0, os.path.dirname(os.path.abspath(sys.argv[0])))
    if os.environ.get("COMPATSHIM") == "on":
        importlib.import_module("compatshim").apply(children=False)  # they have the variables


def exit_quickly(code: list[int]) -> None:
    """Runs after every other exit handler. Taking thousands of modules apart would last longer than most scripts."""
    if code:
        with suppress(OSError, ValueError):
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(code[0])


def main() -> None:
    if sys.path[0] == os.path.dirname(os.path.abspath(__file__)):
        del sys.path[0]
    code: list[int] = []
    atexit.register(exit_quickly, code)
    become(serve(sys.argv[1:]))
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit as stop:
        code.append(stop.code if isinstance(stop.code, int) else int(stop.code is not None))
        raise
    except Exception:
        code.append(1)
        raise
    code.append(0)


if __name__ == "__main__":
    main()
