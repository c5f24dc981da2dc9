import shutil
import sys

import pytest
from support.sandbox import LIBRARY, ROOT


def test_reload_patches_again_and_reverts_to_the_new_original(sandbox):
    sandbox.python("""
        import importlib
        compatshim.apply(strict=True)
        from fakelib import core
        importlib.reload(core)
        assert core.answer() == "right"
        compatshim.revert()
        assert core.answer() == "wrong" and type(core.answer) is type(state)
    """)


def test_fires_for_a_submodule_while_its_parent_imports(sandbox):
    sandbox.library(init="from .core import answer\nAT_IMPORT = answer()")
    sandbox.python("compatshim.apply(); import fakelib; assert fakelib.AT_IMPORT == 'right'")


def test_never_fires_on_a_half_imported_module(sandbox):
    sandbox.library(core="import compatshim\ncompatshim.apply(strict=True)\n" + LIBRARY)
    sandbox.python("""
        from importlib.machinery import ModuleSpec
        from fakelib import core
        assert core.answer() == "right" and type(core.__spec__) is ModuleSpec
    """)


def test_loader_and_spec_are_left_as_they_were(sandbox):
    sandbox.library(core="DURING = type(__loader__), type(__spec__.loader)\n" + LIBRARY)
    sandbox.python("""
        from importlib.machinery import SourceFileLoader
        compatshim.apply()
        from fakelib import core
        assert {*core.DURING, type(core.__loader__), type(core.__spec__.loader)} == {SourceFileLoader}
    """)


def test_looking_for_a_library_loads_nothing(sandbox):
    sandbox.python("""
        import importlib.util, pkgutil
        compatshim.apply()
        assert importlib.util.find_spec("fakelib").loader.is_package("fakelib")
        assert not {"compatshim.patches", "wrapt", "packaging"} & set(sys.modules)
        assert b"wrong" in pkgutil.get_data("fakelib", "core.py")
    """)


def test_coexists_with_wrapts_finder_in_either_order(sandbox):
    for order in ("hook(); compatshim.apply()", "compatshim.apply(); hook()"):
        sandbox.python(f"""
            import wrapt
            seen = []
            hook = lambda: wrapt.register_post_import_hook(seen.append, "fakelib.core")
            {order}
            from fakelib import core
            assert seen == [core] and core.answer() == "right"
        """)


def test_a_fix_may_wait_for_another_thread_that_uses_the_engine(sandbox):
    sandbox.patch(
        fix="""
        import threading, compatshim
        def apply(module, patcher):
            thread = threading.Thread(target=compatshim.apply, daemon=True)
            thread.start()
            thread.join(20)
            assert not thread.is_alive()
            patcher.wrap(module, "answer", lambda original: original() + "!")
        """
    )
    sandbox.python("compatshim.apply(strict=True); from fakelib import core; assert core.answer() == 'wrong!'")


@pytest.mark.parametrize("before", ["", "importlib.util.find_spec('fakelib')", "import fakelib"])
def test_an_import_goes_on_after_we_are_uninstalled(sandbox, before):
    copy = shutil.copytree(ROOT / "compatshim", sandbox.site / "compatshim")
    shutil.copytree(ROOT / "patches", copy / "patches")
    lines = ["import importlib.util, shutil", before, f"shutil.rmtree({str(copy)!r})", "import fakelib.core"]
    code = "\n".join([*lines, "print(fakelib.core.answer())"])
    assert sandbox.run(sys.executable, "-c", code, COMPATSHIM="on").stdout == "wrong\n"
