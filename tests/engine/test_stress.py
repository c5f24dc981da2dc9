"""Nothing hangs, nothing is left half patched, and status tells the truth."""

from textwrap import dedent

import pytest
from support.platforms import posix
from support.sandbox import LIBRARY, write

TWO_CHANGES = """
import sys, time
def apply(module, patcher):
    patcher.wrap(module, "answer", lambda original: original() + "{mark}")
    {between}
    patcher.wrap(module.Model, "fit", lambda original, self: original(self) + "{mark}")
"""


def run(sandbox, code):
    """The sandbox's time limit catches a hang."""
    return sandbox.python("import os, threading, time\n" + dedent(code))


@pytest.mark.parametrize("seed", range(4))
def test_threads_import_while_others_apply_and_revert(sandbox, seed):
    for number in range(24):
        write(sandbox.site / "fakelib" / f"part{number}.py", "import time; time.sleep(0.001)" + LIBRARY)
    for mark in "ab":
        sandbox.patch(mark, fix=TWO_CHANGES.format(mark=mark, between="time.sleep(0.0005)"), targets=["fakelib.part*"])
    run(
        sandbox,
        f"""
        import importlib, random
        from concurrent.futures import ThreadPoolExecutor
        sys.setswitchinterval(1e-6)
        modules = []

        def load(first):
            modules.extend(importlib.import_module(f"fakelib.part{{n}}") for n in range(first, 24, 4))

        def toggle(seed):
            choose = random.Random(seed).choice
            for _ in range(25):
                name = choose(["fakelib.a", "fakelib.b", None])
                compatshim.revert(name) if choose([0, 1]) else compatshim.apply(enable=name, strict=True)
                compatshim.status()

        def check():
            marks = [mark for mark in "ab" if state(f"fakelib.{{mark}}") == "applied"]
            assert all(state(f"fakelib.{{mark}}") in ("applied", "off") for mark in "ab"), compatshim.status()
            for module in modules:
                assert sorted(module.answer()[5:]) == sorted(module.Model().fit()[5:]) == marks, (module, marks)
            return marks

        with ThreadPoolExecutor(8) as pool:
            jobs = [pool.submit(job, {seed} * 4 * (job is toggle) + n) for n in range(4) for job in (load, toggle)]
            [job.result() for job in jobs]
        check()
        compatshim.apply()
        assert check() == ["a", "b"]
        compatshim.revert()
        assert check() == [] and all(type(module.answer) is type(check) for module in modules)
        """,
    )


@pytest.mark.parametrize("module", ["fakelib", "fakelib.core"])
def test_apply_comes_after_another_thread_has_searched_for_the_module(sandbox, module):
    sandbox.library(init="from . import core" * (module == "fakelib"))
    run(
        sandbox,
        f"""
        searching = threading.Event()

        class Slow:
            def find_spec(self, name, path=None, target=None):
                if name == "{module}" and not searching.is_set():
                    searching.set()
                    time.sleep(0.3)

        sys.meta_path.insert(0, Slow())
        compatshim.status()
        importer = threading.Thread(target=__import__, args=["{module}"])
        importer.start()
        searching.wait()
        compatshim.apply()
        importer.join()
        assert (sys.modules["fakelib.core"].answer(), state()) == ("right", "applied")
        """,
    )


def test_a_revert_in_the_middle_of_a_fix(sandbox):
    sandbox.patch(fix=TWO_CHANGES.format(mark="!", between="sys.pause(); patcher.on_revert(sys.cleaned.set)"))
    run(
        sandbox,
        """
        def pause():
            reverter = threading.Thread(target=compatshim.revert)
            reverter.start()
            reverter.join()

        sys.pause, sys.cleaned = pause, threading.Event()
        compatshim.apply()
        from fakelib import core
        assert (core.answer(), core.Model().fit(), state(), sys.cleaned.is_set()) == ("wrong", "wrong", "off", True)
        """,
    )


@posix("fork")
def test_a_module_forks_while_it_is_imported(sandbox):
    sandbox.library(core="import os\nCHILD = os.fork()" + LIBRARY)
    run(
        sandbox,
        """
        compatshim.apply(strict=True)
        from fakelib import core
        assert (core.answer(), state()) == ("right", "applied")
        assert not core.CHILD or os.waitpid(core.CHILD, 0)[1] == 0
        """,
    )


@posix("fork")
def test_a_fork_while_another_thread_is_halfway_through_a_fix(sandbox):
    sandbox.patch(fix=TWO_CHANGES.format(mark="!", between="sys.halfway.set(); sys.forked.wait()"))
    result = run(
        sandbox,
        """
        from fakelib import core
        sys.halfway, sys.forked = threading.Event(), threading.Event()
        applier = threading.Thread(target=compatshim.apply)
        applier.start()
        sys.halfway.wait()
        child = os.fork()
        sys.forked.set()
        if child:
            applier.join()
        else:
            assert (core.answer(), core.Model().fit(), state()) == ("wrong", "wrong", "failed")
            compatshim.apply()
        assert (core.answer(), core.Model().fit(), state()) == ("wrong!", "wrong!", "applied")
        assert os.waitpid(child, 0)[1] == 0 if child else os._exit(0) is None
        """,
    )
    assert "forked while another thread" in result.stderr


@pytest.mark.parametrize("error", ["ZeroDivisionError", "SystemExit", "KeyboardInterrupt"])
def test_a_fix_that_raises_halfway_leaves_the_others_whole(sandbox, error):
    sandbox.patch("broken", fix=TWO_CHANGES.format(mark="?", between=f"raise {error}"))
    sandbox.patch("sound", fix=TWO_CHANGES.format(mark="!", between=""))
    run(
        sandbox,
        """
        from fakelib import core
        try:
            compatshim.apply()
        except KeyboardInterrupt:
            compatshim.apply()
        assert (core.answer(), core.Model().fit(), state("fakelib.broken")) == ("right!", "wrong!", "failed")
        """,
    )


def test_a_cleanup_that_raises_stops_no_other(sandbox):
    sandbox.patch(
        fix=TWO_CHANGES.format(mark="!", between="patcher.on_revert(print); patcher.on_revert(lambda: 1 / 0)")
    )
    result = run(sandbox, "import fakelib.core; compatshim.apply(); compatshim.revert(); assert state() == 'off'")
    assert result.stdout == "\n" and "ZeroDivisionError" in result.stderr


@pytest.mark.parametrize("renamed", ["function", "module"])
def test_a_renamed_target(sandbox, renamed):
    core = sandbox.site / "fakelib" / "core.py"
    core.write_text("def reply(): ...") if renamed == "function" else core.rename(core.with_name("kernel.py"))
    result = run(
        sandbox,
        f"""
        compatshim.apply(only="fakelib.*")
        import fakelib.{"core" if renamed == "function" else "kernel"}
        print(*next(record for record in compatshim.status() if record.id == "fakelib.answer"))
        """,
    )
    assert result.stdout.startswith("fakelib.answer failed expected fakelib.core")


def test_another_tool_wraps_before_and_after(sandbox):
    sandbox.patch(fix=TWO_CHANGES.format(mark="!", between=""))
    run(
        sandbox,
        """
        import wrapt
        from fakelib import core
        reason = lambda: next(record.reason for record in compatshim.status() if record.id == "fakelib.answer")
        tool = lambda mark: wrapt.wrap_function_wrapper(core, "answer", lambda call, *_: call() + mark)
        tool("<")
        compatshim.apply(strict=True)
        assert core.answer() == "wrong<!" and "other code" not in reason()
        tool(">")
        assert core.answer() == "wrong<!>" and "wrapped or replaced fakelib.core.answer" in reason()
        compatshim.revert()
        assert (core.answer(), state()) == ("wrong<>", "off")
        compatshim.apply(strict=True)
        assert core.answer() == "wrong<>!"
        """,
    )


def test_a_replacement_that_cannot_be_taken_off_is_reported(sandbox):
    sandbox.patch(fix="def apply(module, patcher): patcher.replace(module, 'answer', lambda _: lambda: 'right')")
    code = "from fakelib import core; compatshim.apply(); core.answer = lambda f=core.answer: f(); compatshim.revert()"
    assert "fakelib.core.answer may stay in force" in run(sandbox, code).stderr


@pytest.mark.parametrize("damage", [b"", b"\xff\xfe\0\0" * 99, b"Name: fakelib\nVersion:\n", None])
@pytest.mark.parametrize(("source", "expected"), [("0.5", "not-needed"), ("1.5", "applied"), (None, "applied")])
def test_damaged_or_missing_metadata(sandbox, damage, source, expected):
    sandbox.library(init=f"__version__ = {source!r}" if source else "")
    metadata = sandbox.site / "fakelib-0.dist-info" / "METADATA"
    metadata.unlink() if damage is None else metadata.write_bytes(damage)
    code = "compatshim.apply(strict=True); from fakelib import core; print(state(), core.answer())"
    assert run(sandbox, code).stdout.split() == [expected, "right" if expected == "applied" else "wrong"]
