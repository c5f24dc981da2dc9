"""Each session builds its own environment. The Makefile is the short way to run them."""

import fnmatch
import shutil
import sys
from pathlib import Path

import nox

sys.path[:0] = [str(Path(__file__).parent / folder) for folder in (".", "tests", "matrix")]
from environment import ROOT, interpreter
from support.catalogue import PATCHES
from support.changes import changed_files, patches_touched_by, stack_for
from support.ports import free_port
from support.stacks import FOR_BACKPORTS, SPEECH, STACKS, TORCHAUDIO_2_8

nox.options.default_venv_backend = "uv"
nox.options.reuse_venv = "yes"
nox.options.error_on_missing_interpreters = True

DEMO = [
    "darts.transformer_ddp",
    "pytorch_forecasting.global_embeddings",
    "gluonts.predictor_device",
    "torchaudio.lfilter_device_guard",
    "qlib.gpu_ordinal",
]
LEDGER = Path(".nox", "ledger").absolute()
BRIEF = ["--brief", "-m", "not whole_job"]
NO_CONTRACT = ["--deselect", "tests/patches/test_contract.py"]
ENGINE_TOOLS = ["pytest", "pytest-xdist", "hypothesis", "joblib", "pip", "pyyaml", "tomli"]
STACK_TOOLS = ["pytest", "pytest-xdist", "pytest-timeout"]
# Without cached bytecode, each of the many processes would compile torch again.
COMPILED = {"PYTHONDONTWRITEBYTECODE": None}
PYTHONS = ["3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15"]
# `make test-all` runs two halves of about the same length side by side.
FIRST, SECOND = ["first-half"], ["second-half"]
HALVES = {name: FIRST if name in ("torch2.0", "pinned", "pandas3", "oldest") else SECOND for name in STACKS}


def enter(session, name, version, *requirements, overrides=""):
    """Build the environment .nox/NAME, and return a function that runs its Python."""
    folder, uv = Path(".nox", name), shutil.which("uv")
    session.run(uv, "venv", "-q", "--allow-existing", "--python", interpreter(version), str(folder), external=True)
    (folder / "overrides.txt").write_text("\n".join(overrides.split()))
    options = ["--python", str(folder), "--override", str(folder / "overrides.txt"), "--reinstall-package=compatshim"]
    session.run(uv, "pip", "install", "-q", *options, "-e", ".", *requirements, external=True)
    return lambda *arguments, **variables: session.run(
        python_of(name), *arguments, env={**COMPILED, **variables}, external=True
    )


def python_of(name):
    return str(Path(".nox", name, "bin", "python").absolute())


def install_stack(session, name):
    stack = STACKS[name]
    options = ["--upgrade", "--exclude-newer", stack.day] if stack.day else ["--upgrade"] * (name == "newest")
    packages = [*options, *stack.packages.split(), *STACK_TOOLS]
    if stack.only:
        name, packages = "backports", [*packages, "setuptools"]
    run = enter(session, name, "3.11", *packages, overrides=stack.overrides)
    # Collecting garbage is nearly half the time of a Python that imports torch and ends. Under QUICK_GC it is rare.
    shutil.copy("tests/support/quick_gc.pth", next(Path(".nox", name).glob("lib/*/site-packages")))
    return lambda *arguments, **variables: run(*arguments, **{"QUICK_GC": "1", **variables})


def enter_stack(session, name):
    """Install a stack and compile its libraries, because `verify` and the contract write no bytecode themselves."""
    run = install_stack(session, name)
    modules = {"darts": "darts.models", "gluonts": "gluonts.torch", "qlib": "qlib.contrib.model"}
    imports = ", ".join(modules.get(library, library) for library in STACKS[name].libraries)
    run(
        "-W",
        "ignore",
        "-c",
        f"import {imports}, torch._dynamo",
        COMPATSHIM="on",
        COMPATSHIM_ENABLE="torchaudio.without_native_ops",
    )
    return run


@nox.session(python=False)
def lint(session):
    """Lint and types."""
    run = enter(session, "check", "3.11", "ruff~=0.17.8", "mypy~=2.5.0", *ENGINE_TOOLS)
    run("-m", "ruff", "check", ".")
    run("-m", "ruff", "format", "--check", ".")
    run("-m", "mypy")


@nox.session(python=False, requires=["lint"], tags=SECOND)
def check(session):
    """Lint, types and the engine's tests."""
    enter(session, "check", "3.11", *ENGINE_TOOLS)("-m", "pytest", "-q", "-n2", "--dist=worksteal", "tests/engine")


@nox.session(python=False, tags=SECOND)
@nox.parametrize("version", PYTHONS, ids=PYTHONS)
@nox.parametrize("pins", [["wrapt==1.14.0", "packaging==21.3"], ["--upgrade"]], ids=["oldest", "newest"])
def engine(session, version, pins):
    """The engine's tests on one Python, with the oldest or the newest dependencies."""
    run = enter(session, f"engine-{version}-{len(pins)}", version, *pins, *ENGINE_TOOLS)
    run("-m", "pytest", "-q", "-n2", "--dist=worksteal", "tests/engine", *session.posargs)


@nox.session(python=False, tags=SECOND)
def install(session):
    """Builds the wheel and the sdist, and tries each way to install and activate."""
    enter(session, "check", "3.11", "uv", "pip", *ENGINE_TOOLS)(
        "-m", "pytest", "-q", "-n2", "--dist=worksteal", "tests/install", *session.posargs
    )


@nox.session(python=False, tags=SECOND)
def clusters(session):
    """Real Ray and Dask clusters, in a network namespace that has only loopback."""
    run = enter(session, "clusters", "3.11", "ray[client,train,tune]", "distributed", "joblib", *STACK_TOOLS)
    apart = ["--python", python_of("clusters"), "--no-deps", "--target", ".nox/clusters/gluonts"]
    session.run(shutil.which("uv"), "pip", "install", "-q", *apart, "gluonts==0.16.2", external=True)
    run("tests/support/loopback.py", "-m", "pytest", "-q", "--timeout=300", "tests/clusters", *session.posargs)


def pytest_on(name, *options):
    return ["-m", "pytest", "-q", f"--stack={name}", f"--ledger={LEDGER}", "--timeout=600", *options, "tests/patches"]


def run_plain_tests(session, name, *options):
    run = enter_stack(session, name)
    # By file, so that only one worker starts the warm Pythons that a file's tests share.
    run(*pytest_on(name, "-n2", "--dist=loadfile", *options))
    return run


@nox.session(python=False)
@nox.parametrize("name", list(HALVES), ids=list(HALVES), tags=list(HALVES.values()))
def stack(session, name):
    """Every test of the patches, on one set of real releases."""
    if STACKS[name].only:  # its programs write the bytecode
        return install_stack(session, name)(*pytest_on(name))
    run = run_plain_tests(session, name)
    if STACKS[name].workflows:
        return
    run("-m", "compatshim.simcuda", "2", python_of(name), *pytest_on(name, "--on=gpus"))
    torchrun = ["-m", "torch.distributed.run", "--nproc_per_node=2", "--master_addr=127.0.0.1"]
    options = ["--on=ranks", "-x", "-p", "no:cacheprovider", "--timeout-method=thread"]
    run(*torchrun, f"--master_port={free_port()}", *pytest_on(name, *options))


@nox.session(python=False)
def patches(session):
    """The quicker tests on torch 2.0, then what the pinned stack adds."""
    run_plain_tests(session, "torch2.0", *BRIEF)
    run_plain_tests(session, "pinned", *BRIEF, *NO_CONTRACT, "--quick")


@nox.session(python=False)
def newer(session):
    """What the stacks with newer dependencies add to `patches`."""
    for name in ("pandas3", "old-on-numpy2", "old-on-numpy1"):
        run_plain_tests(session, name, *BRIEF, *NO_CONTRACT, "--quick")


@nox.session(python=False)
def backports(session):
    """The backports whose bugs none of those stacks has, each on one release that does."""
    for name in FOR_BACKPORTS:
        install_stack(session, name)(*pytest_on(name, *BRIEF, *NO_CONTRACT))  # its programs write the bytecode


@nox.session(python=False)
def project(session):
    """The generated pages and the sweep's results. It fails if the three sessions above left any patch unproven."""
    enter(session, "check", "3.11", *ENGINE_TOOLS)("-m", "pytest", "-q", f"--ledger={LEDGER}", "tests/project")


def run_patches(session, patch_ids, stack_name=None):
    by_stack = {}
    for key in patch_ids:
        by_stack.setdefault(stack_name or stack_for(key), []).append(key)
    for name in (name for name in STACKS if name in by_stack):
        enter_stack(session, name)(*pytest_on(name, "-m", "not whole_job", f"--patch={','.join(by_stack[name])}"))


@nox.session(python=False, name="test-patch")
def test_patch(session):
    """Some patches' reproducers, contract, programs and tests: `-- IDS [STACK]`."""
    ids, name = [*session.posargs, None, None][:2]
    patch_ids = fnmatch.filter(PATCHES, ids or "")
    if not patch_ids or (name and name not in STACKS):
        session.error(f"usage: make test-patch ID=LIBRARY.NAME [STACK={'|'.join(STACKS)}]")
    run_patches(session, patch_ids, name)


@nox.session(python=False, name="test-changed", requires=["lint"])
def test_changed(session):
    """The tests of what differs from a commit: `-- BASE`."""
    paths = changed_files(*session.posargs)
    run = enter(session, "check", "3.11", *ENGINE_TOOLS)
    run("-m", "pytest", "-q", "tests/project")
    engine = [ROOT / "compatshim", ROOT / "startup", ROOT / "tests" / "engine"]
    if any(folder in path.parents and "kit" not in path.parts for path in paths for folder in engine):
        run("-m", "pytest", "-q", "-n2", "--dist=worksteal", "tests/engine")
    run_patches(session, patches_touched_by(paths))


@nox.session(python=False)
def laws(session):
    """The laws on one stack: `-- STACK [--unpatched]`."""
    name, *options = session.posargs or ["newest"]
    if name not in STACKS:
        session.error(f"usage: make laws [STACK={'|'.join(STACKS)}] [UNPATCHED=1]")
    enter_stack(session, name)(*pytest_on(name, "-n2", "--dist=loadfile", "-k", "test_laws", *options))


@nox.session(python=False, tags=SECOND)
def speech(session):
    """The audio patches under real speech packages, and against a real torchaudio 2.8."""
    enter(session, "torchaudio-2.8", "3.11", *TORCHAUDIO_2_8.split())
    run = enter(session, "speech", "3.11", *SPEECH.split(), *STACK_TOOLS)
    run("-m", "pytest", "-q", "-n2", "--on=speech", "tests/patches", TORCHAUDIO_2_8_PYTHON=python_of("torchaudio-2.8"))


@nox.session(python=False, name="test-windows")
def test_windows(session):
    """The engine's tests, every command, and jobs on darts and Qlib, with Windows' Python under Wine."""
    wine, pytest = [sys.executable, "tests/support/wine.py", ".nox/windows"], ["-P", "-m", "pytest", "-q"]
    session.run(*wine, "engine", *pytest, "tests/windows/test_commands.py", external=True)
    session.run(*wine, "engine", *pytest, "-n2", "--dist=worksteal", "tests/engine", external=True)
    session.run(*wine, "libraries", *pytest, "tests/windows/test_jobs.py", external=True)


@nox.session(python=False)
def matrix(session):
    """The release sweep. It takes an hour or two, and goes on where it stopped."""
    run = enter(session, "check", "3.11")
    run("matrix/sweep.py", *session.posargs, PYTHONPATH="tests")
    docs(session)


@nox.session(python=False)
def grid(session):
    """Every minor release on today's dependencies, and then some releases' own tests. It goes on where it stopped."""
    run = enter(session, "check", "3.11")
    run("matrix/grid.py", *session.posargs, PYTHONPATH="tests")
    run("matrix/grid.py", "--own-tests", *session.posargs, PYTHONPATH="tests")


@nox.session(python=False, name="no-harm")
def no_harm(session):
    """The libraries' own tests, with every default patch on. Those that don't pass are tried with none."""
    run = enter_stack(session, "torch2.0")
    enter(session, "torch2.0", "3.11", "testfixtures")
    run("matrix/upstream_tests.py", "darts")
    run = enter_stack(session, "newest")
    enter(session, "newest", "3.11", "pip")  # to download GluonTS's sdist
    for library in ("qlib", "gluonts", "pytorch_forecasting"):
        run("matrix/upstream_tests.py", library)


@nox.session(python=False)
def drift(session):
    """Which patches the newest releases have made needless, or have broken."""
    enter(session, "check", "3.11")("matrix/sweep.py", "--drift", PYTHONPATH="tests")


@nox.session(python=False)
def demo(session):
    """Runs a job unpatched and audited. Then it shows one bug of each library, failing and then fixed."""
    run, job = enter_stack(session, "torch2.0"), "examples/demand_forecast.py"
    run(job, COMPATSHIM="off", PYTHONWARNINGS="ignore")
    run("-m", "compatshim", "audit", "--", python_of("torch2.0"), job, PYTHONWARNINGS="ignore")
    run("-m", "compatshim", "verify", *DEMO)


@nox.session(python=False)
def forks(session):
    """Forks of the five real libraries, installed by each installer. It takes some GB of downloads."""
    run = enter(session, "check", "3.11", "pip")
    for tool in ("uv", "pip"):
        run("matrix/forks.py", tool, *DEMO, PYTHONPATH="tests")


@nox.session(python=False)
def docs(session):
    """Writes the index, and the pages that come from the declarations and from the sweep's results."""
    run = enter(session, "check", "3.11")
    for script in ("index_file", "report", "library_pages", "grid_page"):
        run(f"matrix/{script}.py", PYTHONPATH="tests")


@nox.session(python=False)
def benchmark(session):
    """The figures in docs/cost.md. Needs valgrind, and up to an hour."""
    run = enter_stack(session, "torch2.0")
    enter(session, "torch2.0", "3.11", "pip")
    sizes = [f"{count} {count}0 {table}" for count in (10_000, 100_000) for table in ("retail", "minimal")]
    for script in (
        "startup.py",
        "explain.py",
        "check_files.py",
        "steps.py",
        "audit.py",
        *(f"agreement.py {size}" for size in sizes),
        "imports.py",
        "series.py",
    ):
        run(*f"benchmarks/{script}".split(), QUICK_GC="")
    enter_stack(session, "pinned")("benchmarks/loading.py", QUICK_GC="")
