import json
import os
import shutil
import sys
import zipfile

import pytest
from support import released
from support.catalogue import PATCHES
from support.sandbox import ROOT, write

ASK = ["-c", "import fakelib.core; print(fakelib.core.answer())"]


def answer(sandbox, python, **variables):
    result = sandbox.run(python, *ASK, **variables)
    assert result.stderr == ""
    return result.stdout.strip()


def test_wheel_contents(wheel):
    names = set(zipfile.ZipFile(wheel).namelist())
    assert {
        "compatshim.pth",
        "compatshim/py.typed",
        "compatshim/simcuda/simcuda.c",
    } <= names
    assert "compatshim/patches.py" not in names
    assert any(name.endswith("licenses/LICENSE") for name in names)
    assert {name.partition("/")[0] for name in names if "/" in name and "dist-info" not in name} == {
        "compatshim",
        "_compatshim_start",
    }


@pytest.mark.parametrize("source", ["wheel", "editable", "git"])
def test_each_way_to_install(sandbox, install, wheel, source, tmp_path):
    if source == "git":
        clone = shutil.copytree(ROOT, tmp_path / "clone", ignore=shutil.ignore_patterns(".*"))
        git = ["git", "-C", clone, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for command in (["init"], ["add", "."], ["commit", "-m", "test"]):
            sandbox.run(*git, *command)
    scripts = install(*{"wheel": [wheel], "editable": ["-e", ROOT], "git": [f"git+file://{tmp_path}/clone"]}[source])
    assert answer(sandbox, scripts / "python") == "wrong"
    assert answer(sandbox, scripts / "python", COMPATSHIM="on") == "right"
    write(sandbox.work / "job.py", ASK[1])
    assert sandbox.run(scripts / "python", "-m", "job", COMPATSHIM="TRUE").stdout == "right\n"
    assert json.loads(sandbox.run(scripts / "compatshim", "verify", "--json").stdout)[0]["verdict"] == "fixed"
    sandbox.work = ROOT
    for command in (["compatshim"], ["python", "-m", "compatshim"]):
        report = json.loads(sandbox.run(scripts / command[0], *command[1:], "status", "--json").stdout)
        assert {record["id"] for record in report["patches"] if record["state"] != "failed"} == {
            *PATCHES,
            "fakelib.answer",
        }


def test_start_up_loads_only_our_own_small_modules(sandbox, install, wheel):
    python = install() / "python"
    modules = ["-c", "import sys; print(*sys.modules)"]
    bare = set(sandbox.run(python, *modules).stdout.split())
    install(wheel)
    assert set(sandbox.run(python, *modules).stdout.split()) - bare == {"_compatshim_start"}
    on = sandbox.run(python, *modules, COMPATSHIM="on", COMPATSHIM_DISABLE="qlib.*")
    assert all("compatshim" in name for name in set(on.stdout.split()) - bare)


@pytest.mark.parametrize(
    "variable",
    ["COMPATSHIM", "COMPATSHIM_ONLY", "COMPATSHIM_STRICT", "COMPATSHIM_PATH", "_COMPATSHIM_SELECTION"],
)
def test_a_bad_variable_never_stops_python_or_writes_to_stdout(sandbox, variable):
    result = sandbox.run(
        sys.executable, "-W", "error", "-c", "print(1)", **{"COMPATSHIM": "on", variable: "/[no\udcff=such"}
    )
    assert result.stdout == "1\n"
    assert "Traceback" not in result.stderr


def test_auto_on_off_and_uninstall(sandbox, install, wheel):
    scripts = install(wheel)
    python, auto = scripts / "python", [scripts / "compatshim", "auto"]
    (site,) = scripts.parent.glob("lib/*/site-packages")
    mine = write(site / "sitecustomize.py", "MINE = 1")
    sandbox.patch(extra="default=False")
    assert "auto is off" in sandbox.run(*auto, "status").stdout
    assert sandbox.run(*auto, "on", "--enable", "nonsense", check=False).returncode == 2
    sandbox.run(*auto, "on", "--enable", "fakelib.answer")
    assert "COMPATSHIM_ENABLE=fakelib.answer" in sandbox.run(*auto, "status").stdout
    assert answer(sandbox, python) == "right"
    assert (
        answer(sandbox, python, COMPATSHIM="off") == answer(sandbox, python, COMPATSHIM_DISABLE="fakelib.*") == "wrong"
    )
    sandbox.run(*auto, "off")
    assert answer(sandbox, python) == "wrong"
    sandbox.run(*auto, "on", "--disable", "fakelib.*")
    assert sandbox.run(scripts / "compatshim", "verify", "fakelib.answer").stdout.startswith("fixed")
    sandbox.run(sys.executable, "-m", "uv", "pip", "uninstall", "--python", python, "compatshim")
    assert answer(sandbox, python, COMPATSHIM="on") == "wrong"
    assert mine.read_text() == "MINE = 1"


def test_a_format_1_auto_file_is_read(sandbox, install, wheel):
    python = install(wheel) / "python"
    (site,) = python.parents[1].glob("lib/*/site-packages")
    sandbox.patch(extra="default=False")
    (site / "compatshim-auto.txt").write_bytes(
        b"\xef\xbb\xbf# A comment.\r\nformat=1\r\nCOMPATSHIM_ENABLE=fakelib.answer\r\n"
    )
    assert answer(sandbox, python) == "right"


@pytest.mark.parametrize("release", released.RELEASES)
def test_auto_stays_on_through_an_upgrade(sandbox, install, wheel, release, tmp_path_factory):
    earlier = released.export(release, tmp_path_factory.mktemp("release"))
    sandbox.patch(extra="default=False")
    sandbox.run(install(earlier) / "compatshim", "auto", "on", "--enable", "fakelib.answer")
    assert answer(sandbox, install("--reinstall-package=compatshim", wheel) / "python") == "right"


def test_auto_on_in_a_read_only_environment(sandbox, install, wheel):
    scripts = install(wheel)
    (site,) = scripts.parent.glob("lib/*/site-packages")
    site.chmod(0o555)
    without_privilege = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    result = sandbox.run(*without_privilege, scripts / "compatshim", "auto", "on", check=False)
    site.chmod(0o755)
    assert result.returncode == 2
    assert "can't write" in result.stderr and "COMPATSHIM=on" in result.stderr


def test_an_editable_install_whose_clone_is_gone_starts_silently(sandbox, install, tmp_path):
    clone = shutil.copytree(ROOT, tmp_path / "clone", ignore=shutil.ignore_patterns(".*"))
    python = install("-e", clone) / "python"
    shutil.rmtree(clone)
    assert answer(sandbox, python, COMPATSHIM="on") == "wrong"


def test_sitecustomize_line(sandbox):
    write(sandbox.site / "sitecustomize.py", "import compatshim.auto")
    assert answer(sandbox, sys.executable) == "right"
    assert answer(sandbox, sys.executable, COMPATSHIM="no") == "wrong"


@pytest.mark.skipif(not os.path.exists("/usr/lib/python3/dist-packages"), reason="needs Debian's system Python")
def test_debians_system_python(sandbox, wheel, tmp_path):
    """Its own sitecustomize hides any other, so this uses the .pth file and usercustomize."""
    python, user = "/usr/bin/python3", {"PYTHONUSERBASE": tmp_path / "user"}
    site = sandbox.run(python, "-m", "site", "--user-site", **user).stdout.strip()
    sandbox.run(sys.executable, "-m", "uv", "pip", "install", "--python", python, "--target", site, wheel)
    assert answer(sandbox, python, **user) == "wrong"
    assert answer(sandbox, python, COMPATSHIM="on", **user) == "right"
    sandbox.run(python, "-m", "compatshim", "auto", "on", **user)
    assert answer(sandbox, python, **user) == "right"
    sandbox.run(python, "-m", "compatshim", "auto", "off", **user)
    write(tmp_path / site / "usercustomize.py", "import compatshim.auto")
    assert answer(sandbox, python, **user) == "right"
    hidden = sandbox.run(
        python,
        "-m",
        "compatshim",
        "run",
        "--",
        python,
        "-c",
        "import sitecustomize as s; print(s.__file__)",
        **user,
    )
    assert hidden.stdout.startswith("/usr/lib/python3")


def test_status_is_true_where_the_start_up_file_never_runs(sandbox, install, wheel):
    python = install() / "python"
    sandbox.run(sys.executable, "-m", "uv", "pip", "install", "--python", python, "--target", sandbox.site, wheel)
    status = [python, "-m", "compatshim"]
    assert answer(sandbox, python, COMPATSHIM="on") == "wrong"
    text = sandbox.run(*status, COMPATSHIM="on").stdout
    assert "Patches are off" in text and "COMPATSHIM=on has no effect" in text
    assert not json.loads(sandbox.run(*status, "--json", COMPATSHIM="on").stdout)["active"]
    assert "Patches are on" in sandbox.run(*status, "run", "--", *status).stdout


def test_jupyter_kernel(sandbox, install, wheel, tmp_path):
    scripts = install(wheel, "ipykernel")
    sandbox.run(scripts / "compatshim", "auto", "on")
    client = f"""
from jupyter_client.manager import start_new_kernel
manager, client = start_new_kernel(kernel_name="python3")
client.execute_interactive({ASK[1]!r}, timeout=60)
manager.shutdown_kernel(now=True)
"""
    assert sandbox.run(scripts / "python", "-c", client, HOME=tmp_path).stdout == "right\n"
