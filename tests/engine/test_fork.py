"""`compatshim fork` on fake wheels. tests/install has the installers, and matrix/forks.py the real libraries."""

import ast
import json
import shutil
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename
from support.sandbox import write
from support.wheels import contents, fake_wheel

from compatshim._cli import main
from compatshim._fork import wheels
from compatshim._fork.activation import ACTIVATION, CALL, with_activation

BOUND = """
from compatshim import *
BOUND = Bound("It breaks.", "Too new.", "fake-dep<2", [Gate(Library("fakelib"), fixed="2.0")], [Symptom("too new")])
"""
BEFORE_IMPORT = """
from compatshim import *
PATCH = Patch("It won't load.", "A bug.", "Mends it.", [Target("fakelib", before_import=True)],
              [Gate(Library("fakelib"))], [Symptom("name 'lent' is not defined")])
"""
OPT_IN = "def apply(module, patcher): patcher.add(module, 'opted', True)"
SHOW = "import fakelib; print(fakelib.AT_IMPORT, hasattr(fakelib.core, 'opted'))"


@pytest.fixture
def fork(sandbox, monkeypatch, capsys):
    """Runs the command in this process. Returns the fork's path, or the message with which it refused."""
    monkeypatch.setenv("COMPATSHIM_PATH", str(sandbox.catalogue))
    monkeypatch.chdir(sandbox.work)
    sandbox.patch("opted", fix=OPT_IN, extra="default=False")

    def run(*arguments, out="out"):
        code, folder = main(["fork", *map(str, arguments), "--out", str(sandbox.work / out)]), sandbox.work / out
        run.printed, errors = capsys.readouterr()
        assert code == 0 or (code == 2 and not list(folder.glob("*")))
        run.errors = errors
        return errors if code else next(folder.glob("*lib-*.whl"))

    return run


@pytest.fixture
def unpack(sandbox, fork, tmp_path):
    def run(*options, **wheel):
        name = wheel.get("name", "fakelib")
        shutil.rmtree(sandbox.site / f"{name}-0.dist-info")
        zipfile.ZipFile(fork(fake_wheel(tmp_path, **wheel), *options, out=name)).extractall(sandbox.site)

    return run


@pytest.mark.parametrize(("version", "tags"), [("1.5", "py3-none-any"), ("1.5+cu117", "1-cp311-cp311-linux_x86_64")])
def test_a_fork_keeps_upstreams_files_and_still_satisfies_its_pin(fork, tmp_path, version, tags):
    script, native = f"fakelib-{version}.data/scripts/tool", {"fakelib/_native.so": b"\x7fELF\xff\r\n"}
    upstream = fake_wheel(tmp_path, version=version, tags=tags, files={script: "#!python\n", **native})
    made = fork(upstream, "--diff")
    new_version = parse_wheel_filename(made.name)[1]
    assert new_version in SpecifierSet("==1.5") and new_version > parse_wheel_filename(upstream.name)[1]
    assert str(new_version).startswith(version) and made.name.endswith(f"-{tags}.whl")
    before = {name.replace(version, str(new_version)): data for name, data in contents(upstream).items()}
    changed = {name.rpartition("/")[2] for name, data in contents(made).items() if before.pop(name, None) != data}
    assert not before and changed == {"__init__.py", "_compatshim_fork.json", "METADATA", "RECORD", "COMPATSHIM-NOTICE"}
    again = wheels.read(made)
    assert again.executables == {script.replace(version, str(new_version))} and b"\nVersion: prose" in again.metadata
    assert f"\n+{ACTIVATION}\n" in fork.printed and "+fakelib.answer: The answer is wrong." in fork.printed
    assert "fakelib.opted:" not in fork.printed and "core.py" not in fork.printed


def test_the_same_inputs_give_the_same_bytes_and_others_another_version(fork, sandbox, tmp_path):
    upstream = fake_wheel(tmp_path)
    first, second = fork(upstream, out="a"), fork(upstream, out="b")
    assert {path.name: path.read_bytes() for path in first.parent.iterdir()} == {
        path.name: path.read_bytes() for path in second.parent.iterdir()
    }
    names = {first.name, fork(upstream, "--enable", "fakelib.opted", out="c").name}
    names.add(fork(fake_wheel(tmp_path / "other", files={"fakelib/more.py": ""}), out="d").name)
    sandbox.patch(fix="def apply(module, patcher): ...")
    assert len({*names, fork(upstream, out="e").name}) == 4


def test_a_new_fork_replaces_the_older_one_and_what_only_that_required(fork, sandbox, tmp_path):
    def held():
        return sorted(path.name.partition("+")[0] for path in (sandbox.work / "out").iterdir())

    older, own = fork(fake_wheel(tmp_path)), write(sandbox.work / "out/fakelib-1.5-py3-none-any.whl", "the user's")
    before = held()
    sandbox.patch(fix="def apply(module, patcher): ...")
    fork(fake_wheel(tmp_path))
    assert held() == before and not older.exists() and own.exists() and f"Removed the older {older}" in fork.printed
    sandbox.patch()
    fork(fake_wheel(tmp_path, version="1.6"))
    assert held() == sorted([*before, "fakelib-1.6", "compatshim_team_catalogue-0"])


def test_all_platforms_share_a_version_and_a_guard(fork, sandbox, tmp_path):
    linux, windows = (fake_wheel(tmp_path, tags=f"cp311-cp311-{each}") for each in ("linux_x86_64", "win_amd64"))
    fork(linux)
    fork(windows)
    made = sorted(path.name for path in (sandbox.work / "out").glob("fakelib-*"))
    stem = made[-1].removesuffix(".tar.gz")
    assert made == [f"{stem}-cp311-cp311-linux_x86_64.whl", f"{stem}-cp311-cp311-win_amd64.whl", f"{stem}.tar.gz"]
    fork(linux, "--enable", "fakelib.opted")
    assert len(list((sandbox.work / "out").glob("fakelib-*"))) == 2 and "win_amd64.whl has no new fork" in fork.errors


@pytest.mark.parametrize(
    "saved_as", ["{} (1).whl", "{}(2).whl", "{} - Copy.whl", "{} copy 2.whl", "{}-1.whl", "{}.whl.1", "{}.WHL"]
)
@pytest.mark.parametrize("tags", ["py3-none-any", "1-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64"])
def test_a_wheel_that_a_browser_renamed_gives_the_same_fork(fork, tmp_path, saved_as, tags):
    upstream = fake_wheel(tmp_path, version="1.5+cu117", tags=tags)
    expected = fork(upstream, out="clean").name
    assert fork(upstream.rename(tmp_path / saved_as.format(upstream.stem.replace("+", "%2B")))).name == expected


@pytest.mark.parametrize(
    "wheel",
    [
        {"under": "fakelib-1.5.data/purelib/"},
        {"under": "fakelib-1.5.data/platlib/"},
        {"algorithm": "sha3_256"},
        {"algorithm": "blake2b"},
        {"files": {"fakelib/__init__.py": '"""Doc."""; from .core import answer; AT_IMPORT = answer()'}},
    ],
)
def test_unusual_but_valid_wheels(fork, sandbox, tmp_path, wheel):
    shutil.rmtree(sandbox.site)
    zipfile.ZipFile(fork(fake_wheel(tmp_path, **wheel))).extractall(sandbox.site)
    for package in sandbox.site.glob("*.data/*lib/fakelib"):
        package.rename(sandbox.site / "fakelib")
    assert sandbox.python(SHOW).stdout == "right False\n"


@pytest.mark.parametrize(
    ("files", "step"),
    [
        ({}, "pip install --find-links"),
        ({"pyproject.toml": "not [ toml"}, "pip install --find-links"),
        ({"pyproject.toml": "", "uv.lock": ""}, 'find-links = ["out"]\nLock with: uv lock --upgrade-package fakelib=='),
        ({"pyproject.toml": "[tool.uv]\nfind-links = ['./out']"}, "whl\nLock with: uv lock"),
        ({"pyproject.toml": "[tool.poetry]"}, "poetry add "),
        ({"pyproject.toml": "", "pdm.lock": ""}, "pdm add "),
        ({"Pipfile": ""}, "pipenv install "),
    ],
)
def test_it_prints_the_step_for_the_project(fork, sandbox, tmp_path, files, step):
    for name, text in files.items():
        write(sandbox.work / name, text)
    fork(fake_wheel(tmp_path))
    assert step in fork.printed


@pytest.mark.parametrize(
    ("requires", "expected"), [([], "fake-dep<2"), (['fake_dep; extra == "a"'], 'fake-dep<2; extra == "a"')]
)
def test_it_gains_the_bounds_and_requires_the_wheels_beside_it(fork, sandbox, tmp_path, requires, expected):
    write(sandbox.catalogue / "fakelib/_bounds/dep/__init__.py", BOUND)
    write(sandbox.catalogue / ".env", "a secret")
    write(sandbox.catalogue / "notes/plans.txt", "a secret")
    made = fork(fake_wheel(tmp_path, requires=requires))
    companions = [wheels.read(path) for path in made.parent.glob("compatshim*")]
    lines = wheels.read(made).metadata.decode().splitlines()
    assert len(companions) == 2 and {expected, *(each.pin for each in companions)} <= {line[15:] for line in lines}
    assert not any(data == b"a secret" for each in companions for data in each.files.values())
    assert b"fake-dep" not in wheels.read(fork(fake_wheel(tmp_path, version="2.0"), out="new")).metadata


@pytest.mark.parametrize(
    ("wheel", "said"),
    [
        ({"after_record": {"fakelib/core.py": "changed"}}, "does not match its hash"),
        ({"after_record": {"fakelib/core.py": None}}, "in its RECORD, but missing"),
        ({"after_record": {"fakelib/smuggled.py": ""}}, "not in its RECORD"),
        ({"after_record": {"fakelib-1.5.dist-info/RECORD": None}}, "needs one .dist-info"),
        ({"after_record": {"fakelib-1.5.dist-info/RECORD": "nonsense"}}, "is damaged"),
        *(({"files": {path: ""}}, "leaves the folder") for path in ("../up.py", "/etc/x", "a\\..\\..\\x", "C:x")),
        ({"files": {"fakelib/__init__.py": "def ("}}, "can't read fakelib/__init__.py"),
        ({"algorithm": "md5"}, "needs sha256 or better"),
        ({"name": "otherlib"}, "nothing to fix"),
        ({"version": "0.5"}, "nothing to fix"),
    ],
)
def test_a_bad_wheel_is_refused_and_nothing_is_written(fork, tmp_path, wheel, said):
    assert said in fork(fake_wheel(tmp_path / "good", version="1.6"), fake_wheel(tmp_path, **wheel))


def test_other_bad_input_is_named(fork, tmp_path):
    whole = fake_wheel(tmp_path)
    assert "is a fork already" in fork(fork(whole), out="again")
    whole.write_bytes(whole.read_bytes()[:-40])
    for source, said in [
        (whole, "is damaged"),
        ("absent-1-py3-none-any.whl", "can't read"),
        ("fakelib (1).whl", "not named as a wheel is"),
        ("fakelib-1.5.tar.gz", "is source code"),
        ("fakelib=1.5", "neither a wheel nor a requirement"),
    ]:
        assert said in fork(source, out="none")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.sampled_from([b"", b"\xef\xbb\xbf", b"# coding: latin-1\n# \xe9\n"]),
    st.lists(st.sampled_from([b'"""Doc\n."""', b"from __future__ import (\n annotations)"]), unique=True).map(sorted),
    st.lists(st.sampled_from([b"# note", b"import os", b"@id\ndef f(): ...", b"x = 1"]), max_size=3),
    st.sampled_from([b"\n", b"\r\n"]),
)
def test_the_line_is_the_first_to_run_and_the_only_change(start, preamble, code, line_end):
    source = start + b"\n".join([*preamble, *code]).replace(b"\n", line_end)
    changed = with_activation(source, "")
    statements = list(map(ast.dump, ast.parse(changed).body))
    assert statements.pop(len(preamble)) == ast.dump(ast.parse(ACTIVATION).body[0])
    assert statements == list(map(ast.dump, ast.parse(source).body))
    assert changed.replace(ACTIVATION.encode() + b"\n", b"") in (source, source + b"\n")


@given(
    st.sampled_from(
        ['"""Dóc"""', "from __future__ import annotations", '"é"; from __future__ import (\n annotations)']
    ),
    st.sampled_from([";", " ; ", "; \\\n", " \\\r\n;", ";\n", "; # note\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "latin-1"]),
)
def test_statements_that_are_joined_by_semicolons(preamble, joint, encoding):
    source = f"{'# coding: latin-1' * (encoding == 'latin-1')}\n{preamble}{joint}import os; x = 'é'".encode(encoding)
    statements = list(map(ast.dump, ast.parse(with_activation(source, "")).body))
    assert statements.pop(-3) == ast.dump(ast.parse(CALL).body[0])
    assert statements == list(map(ast.dump, ast.parse(source).body))


def test_importing_a_fork_turns_on_its_own_patches_alone(sandbox, unpack):
    sandbox.library("otherlib")
    sandbox.patch(library="otherlib")
    write(
        sandbox.patch("loan", fix="def apply(m, p): p.during_import().add(m, 'lent', 1)") / "__init__.py", BEFORE_IMPORT
    )
    unpack(files={"fakelib/__init__.py": "seen = lent"})
    script = """
        import os
        before = dict(os.environ)
        import fakelib.core, otherlib.core
        assert os.environ == before
        print(fakelib.seen, hasattr(fakelib, "lent"), fakelib.core.answer(), otherlib.core.answer())
    """
    assert sandbox.python(script, COMPATSHIM_STRICT="on").stdout == "1 False right wrong\n"
    assert sandbox.python(script, COMPATSHIM="on", COMPATSHIM_STRICT="on").stdout == "1 False right right\n"


def test_the_variables_and_calls_still_win(sandbox, unpack):
    unpack()
    for script, variables, expected in [
        (SHOW, {}, "right False"),
        (SHOW, {"COMPATSHIM": "off"}, "wrong False"),
        (SHOW, {"COMPATSHIM_DISABLE": "fakelib.answer"}, "wrong False"),
        (SHOW, {"COMPATSHIM_ENABLE": "fakelib.opted"}, "right True"),
        (SHOW, {"COMPATSHIM_ONLY": "fakelib.opted"}, "wrong True"),
        (f"compatshim.apply(disable='fakelib.answer'); {SHOW}", {}, "wrong False"),
        ("import fakelib; compatshim.revert(); print(fakelib.answer())", {}, "wrong"),
        ("with compatshim.applied(): import fakelib\nprint(fakelib.answer())", {}, "right"),
    ]:
        assert sandbox.python(script, **variables).stdout.strip() == expected, (script, variables)


@pytest.mark.parametrize(
    "options",
    [["--enable=fakelib.opted", "--disable=fakelib.answer"], ["--only=fakelib.opted"]],
    ids=["disable", "only"],
)
def test_a_fork_keeps_its_flags_and_status_tells_of_it(sandbox, unpack, options):
    unpack(*options)
    assert sandbox.python(SHOW).stdout == "wrong True\n"
    report, text = json.loads(sandbox.cli("--json").stdout), sandbox.cli().stdout
    assert report["forks"] == ["fakelib"] and "it is a fork" in text
    assert [record["id"] for record in report["patches"] if record["by_fork"]] == ["fakelib.opted"]


@pytest.mark.parametrize("order", ["compatshim.apply(); import fakelib, otherlib", "import fakelib, otherlib"])
def test_two_forks_and_a_call_apply_each_patch_once(sandbox, unpack, order):
    sandbox.library("otherlib")
    for library in ("fakelib", "otherlib"):
        sandbox.patch(library=library, fix="def apply(m, p): p.wrap(m, 'answer', lambda original: original() + '!')")
        unpack(name=library)
    script = f"{order}; compatshim.apply(); print(fakelib.answer(), otherlib.answer())"
    assert sandbox.python(script).stdout == "wrong! wrong!\n"
