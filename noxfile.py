"""Each session builds its own environment. The Makefile is the short way to run them."""

import os
import shutil
import sys
from pathlib import Path

import nox

sys.path.insert(0, str(Path(__file__).parent / "tests"))
from support.ports import free_port
from support.stacks import STACKS

nox.options.default_venv_backend = "uv"
nox.options.reuse_venv = "yes"
nox.options.error_on_missing_interpreters = True

FOUNDING_FIXES = [
    "darts.transformer_ddp",
    "pytorch_forecasting.global_embeddings",
    "gluonts.predictor_device",
    "torchaudio.lfilter_device_guard",
    "qlib.gpu_ordinal",
]
ENGINE_TOOLS = ["pytest", "pytest-xdist", "hypothesis", "joblib"]
# Without cached bytecode, each of the many processes would compile torch again.
COMPILED = {"PYTHONDONTWRITEBYTECODE": None}


def python(version):
    """The interpreter from pyenv, if it has that version. Otherwise uv finds or downloads one."""
    versions = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    return str(next(iter(sorted(versions.glob(f"{version}.*/bin/python"))), version))


def enter(session, name, version, *requirements):
    """Build the environment .nox/NAME, and return a function that runs its Python."""
    folder, uv = Path(".nox", name), shutil.which("uv")
    session.run(uv, "venv", "-q", "--allow-existing", "--python", python(version), str(folder), external=True)
    install = [
        uv,
        "pip",
        "install",
        "-q",
        "--python",
        str(folder),
        "--reinstall-package=compatshim",
        "-e",
        ".",
    ]
    session.run(*install, *requirements, external=True)
    return lambda *arguments: session.run(
        str(folder.absolute() / "bin" / "python"), *arguments, env=COMPILED, external=True
    )


def enter_stack(session, name):
    upgrade = ["--upgrade"] if name == "newest" else []
    run = enter(
        session,
        name,
        "3.11",
        *upgrade,
        *STACKS[name].packages.split(),
        "pytest",
        "pytest-xdist",
        "pytest-timeout",
    )
    modules = {"darts": "darts.models", "gluonts": "gluonts.torch", "qlib": "qlib.contrib.model"}
    imports = ", ".join(modules.get(library, library) for library in STACKS[name].libraries)
    run("-W", "ignore", "-c", f"import {imports}")  # `verify` writes no bytecode itself
    return run


@nox.session(python=False)
def check(session):
    """Lint, types and the engine's tests."""
    run = enter(session, "check", "3.11", "ruff~=0.17.8", "mypy~=2.5.0", *ENGINE_TOOLS)
    run("-m", "ruff", "check", ".")
    run("-m", "ruff", "format", "--check", ".")
    run("-m", "mypy")
    run("-m", "pytest", "-q", "-n2", "tests/engine")


@nox.session(python=False)
@nox.parametrize("version", ["3.9", "3.10", "3.11", "3.12", "3.13"], ids=["3.9", "3.10", "3.11", "3.12", "3.13"])
@nox.parametrize("pins", [["wrapt==1.14.0", "packaging==21.3"], ["--upgrade"]], ids=["oldest", "newest"])
def engine(session, version, pins):
    """The engine's tests on one Python, with the oldest or the newest dependencies."""
    run = enter(session, f"engine-{version}-{len(pins)}", version, *pins, *ENGINE_TOOLS)
    run("-m", "pytest", "-q", "-n2", "tests/engine")


@nox.session(python=False)
def install(session):
    """Builds the wheel and the sdist, and tries each way to install and activate."""
    enter(session, "check", "3.11", "uv", *ENGINE_TOOLS)("-m", "pytest", "-q", "-n2", "tests/install")


@nox.session(python=False)
@nox.parametrize("name", list(STACKS), ids=list(STACKS))
def stack(session, name):
    """Every reproducer and every test of the patches, on one set of real releases."""
    run = enter_stack(session, name)
    pytest = ["-m", "pytest", "-q", f"--stack={name}", "--timeout=600"]
    run(*pytest, "-n2", "tests/stack")
    run(
        "-m",
        "compatshim.simcuda",
        "2",
        str(Path(".nox", name, "bin", "python").absolute()),
        *pytest,
        "tests/simulated",
    )
    if STACKS[name].libraries != ["torchaudio"]:
        torchrun = [
            "-m",
            "torch.distributed.run",
            "--nproc_per_node=2",
            "--master_addr=127.0.0.1",
            f"--master_port={free_port()}",
        ]
        run(
            *torchrun,
            *pytest,
            "-x",
            "--timeout=120",
            "--timeout-method=thread",
            "-p",
            "no:cacheprovider",
            "tests/ranks",
        )


@nox.session(python=False)
def demo(session):
    """Shows the five founding bugs, each failing and then fixed."""
    enter_stack(session, "founding")("-m", "compatshim", "verify", *FOUNDING_FIXES)


@nox.session(python=False)
def docs(session):
    """Writes docs/catalogue.md from the declarations."""
    enter(session, "check", "3.11")("docs/write_catalogue.py")


@nox.session(python=False)
def benchmark(session):
    """The figures in docs/cost.md. Needs valgrind, and about an hour."""
    run = enter_stack(session, "founding")
    sizes = [f"{count} {count}0 {table}" for count in (100_000, 1_000_000) for table in ("retail", "minimal")]
    for script in ("startup.py", "steps.py", *(f"agreement.py {size}" for size in sizes), "imports.py"):
        run(*f"benchmarks/{script}".split())
