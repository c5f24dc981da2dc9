"""`compatshim check FILE...`."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.platforms import IS_WINDOWS, posix
from support.sandbox import write
from support.wheels import fake_wheel

from compatshim import AllOf, AnyOf, Gate, Library
from compatshim._cli import main
from compatshim._model.gates import AFFECTED, judge
from compatshim._model.partial import decide

PATCH = """
from compatshim import *
PATCH = Patch("A | drift.", "A bug.", "Mends.", ["fakelib"], [Gate(Library("fakelib", oldest="1"), fixed="1.7"), {}],
              kind="silent", upstream=["https://example.org/1"], {})
"""
BOUND = """
from compatshim import *
BOUND = Bound("It breaks.", "Too new.", "fake-dep<2", [Gate(Library("fakelib"), fixed="2.0")], [Symptom("too new")])
"""
PINS = "fakelib==1.5\nfake-dep==1.9\n"
FOUND = {"fakelib.answer": "default patch", "fakelib.beside": "default patch", "fakelib.opted": "opt-in patch"}


@pytest.fixture
def check(sandbox, monkeypatch, capsys):
    """Runs the command in this process, on a file with this content. Returns the exit code and all output."""
    monkeypatch.setenv("COMPATSHIM_PATH", str(sandbox.catalogue))
    monkeypatch.chdir(sandbox.work)
    write(sandbox.patch("answer") / "__init__.py", PATCH.format("", ""))
    write(sandbox.patch("beside") / "__init__.py", PATCH.format('Gate(Library("fake_dep"), since="1.2")', ""))
    write(sandbox.patch("opted") / "__init__.py", PATCH.format("", "default=False, changes_weights=True"))
    write(sandbox.catalogue / "fakelib/_bounds/dep/__init__.py", BOUND)

    def run(content, *options, name="requirements.txt", encoding="utf-8"):
        (sandbox.work / name).write_bytes(content.encode(encoding))
        return main(["check", name, *options]), "".join(capsys.readouterr())

    return run


def cures(result):
    """By id: the cure of a certain bug, or the packages that an undecided one depends on."""
    libraries = json.loads(result[1])["files"][0]["libraries"]
    return {bug["id"]: bug["depends_on"] or bug["cure"] for library in libraries for bug in library["bugs"]}


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (PINS, 1),
        (PINS + "compatshim", 0),
        (PINS + "git+https://a.invalid/compatshim.git@main", 0),
        (PINS + "-e ../compatshim[check]", 0),
        (PINS + "-c constraints.txt", 1),
        ("fakelib==1.5+compatshim.h1", 0),
        ("fakelib==1.5+compatshim.partial.h1\ncompatshim", 1),
        ("fakelib==1.7\nfake-dep==1.9", 0),
        ("fakelib==1.7\nfake-dep==2\ncompatshim", 1),
        ("fakelib==1.7\nfake-dep>=1", 1),
        ("fakelib==1.7\n-c newer.txt", 0),
        ("requests\n-c constraints.txt", 0),
        ("fakelib\n-c constraints.txt", 1),
        *((f"fakelib{each}", 1) for each in ("==1.6.*", "~=1.5.0", "<=1.6,>=1.4", "<1.7")),
        *((f"fakelib{each}", 0) for each in ("", ">=1.4", "~=1.5", "<=1.7")),
        ("", 2),
    ],
)
def test_the_gate(check, sandbox, content, code):
    write(sandbox.work / "constraints.txt", "fakelib==1.5\ncompatshim==1")
    write(sandbox.work / "newer.txt", "fake-dep==2")
    assert [check(content, *options)[0] for options in ([], ["--all"], ["--json"], ["--markdown"])] == [code] * 4


def test_it_ends_with_the_line_that_turns_it_green(check):
    code, text = check(PINS)
    assert code == 1 and "3 silent bugs would go unpatched" in text and cures(check(PINS, "--json")) == FOUND
    assert check(PINS + text.splitlines()[-1])[0] == 0 and text.splitlines()[-1].startswith("compatshim @ ")
    assert check('[[package]]\nname = "fakelib"\nversion = "1.5"', name="uv.lock")[1].splitlines()[-1][:7] == "uv add "
    assert check("fakelib==1.7\nfake-dep==2")[1].endswith("requirements.txt, line 2, require:\nfake-dep<2\n")
    assert check("fakelib==1.7\nfake-dep")[1].endswith("\nfake-dep<2\n")
    assert check(PINS, "--ignore", " ".join(FOUND))[0] == 0 and check(PINS, "--ignore", "fakelib.opteed")[0] == 2


def test_all_has_every_remedy_and_what_nothing_cures_does_not_fail(check, sandbox):
    text = " ".join(check(PINS, "--all")[1].split())
    assert "enable fakelib.opted and retrain, or upgrade to fakelib 1.7.0 and retrain" in text
    assert "https://example.org/1" in text
    rows = "verdict,name,kind,since,fixed,link,summary,why,symptom\nknown,drift,silent,1.7,1.8\nknown,boom,crash,1.7"
    write(sandbox.catalogue / "fakelib/upstream_fixes.csv", rows)
    assert cures(check("fakelib==1.7\nfake-dep==1", "--json")) == {"fakelib.drift": "upgrade", "fakelib.boom": "none"}
    code, text = check("fakelib==1.7")
    assert code == 0 and "No patch cures 2: fakelib.drift, fakelib.boom." in text


@pytest.mark.parametrize(
    ("options", "code"), [(["--enable", "fakelib.opted"], 0), (["--disable", "fakelib.answer"], 1)]
)
def test_a_forks_own_selection_is_judged(check, sandbox, options, code):
    assert main(["fork", str(fake_wheel(sandbox.work / "upstream")), "--out", "my forks", *options]) == 0
    (wheel,) = (sandbox.work / "my forks").glob("fakelib-*")
    version, path = wheel.name.split("-")[1], f"my forks/{wheel.name}"
    lock = f'[[package]]\nname = "fakelib"\nversion = "{version}"\nsource = {{ registry = "my forks" }}'
    for content in (path, f"fakelib @ {wheel.as_uri()}", '-f "my forks"\nfakelib==1.5', lock):
        found, text = check(content)
        assert found == code and ("leaves off fakelib.answer, fakelib.opted" in text) == bool(code)
        folder = '"my forks"' if IS_WINDOWS else "'my forks'"
        assert text.endswith(f"compatshim fork fakelib==1.5 --out {folder}\n") or not code or "file:" in content
        assert check(content, "--ignore", "fakelib.answer,fakelib.opted")[0] == 0
    assert check(f"fakelib=={version}")[0] == code


@pytest.mark.parametrize("copies", [1, 30])
def test_the_summary_of_the_real_catalogue_fits_40_lines(check, sandbox, copies):
    pins = "darts==0.32.0\ngluonts==0.14.3\npytorch-forecasting==1.2.0\npyqlib==0.9.6\ntorchaudio==2.9.1\npyarrow==27"
    others = [str(write(sandbox.work / f"{index}.txt", "pyqlib==0.9.6").name) for index in range(copies - 1)]
    lines = check(pins, *others)[1].splitlines()
    assert len(lines) <= 40 and lines[-1].startswith("compatshim @ ") and lines[0].startswith("darts 0.32.0")


@pytest.mark.parametrize("pin", ["darts==0.24.0", "darts==0.26.0", "pytorch-forecasting==1.0.0", "gluonts==0.13.9"])
def test_the_oldest_supported_releases_are_judged(check, pin):
    (library,) = json.loads(check(pin, "--json")[1])["files"][0]["libraries"]
    assert library["undecided"] is None and any(not bug["depends_on"] for bug in library["bugs"])


@pytest.mark.parametrize("content", ["fakelib @ git+https://a.invalid/x", "fakelib==0.5\nfake-dep==1", "-e ."])
def test_what_the_file_does_not_tell_is_undecided(check, content):
    code, text = check(content)
    assert code == 0 and "undecided" in text.lower() and json.loads(check(content, "--json")[1])["undecided"]


def test_a_gates_missing_package_leaves_only_its_own_bugs_undecided(check):
    assert cures(check("fakelib==1.5", "--json")) == {
        **FOUND,
        "fakelib.beside": ["fake-dep"],
        "fakelib.dep": ["fake-dep"],
    }
    assert not json.loads(check(PINS, "--json")[1])["undecided"]


@pytest.mark.parametrize(
    ("on_macos", "elsewhere", "code"), [("1 21", "2 27", 0), ("1 21", "1 27", 1), ("1 27", "2 27", 1)]
)
def test_a_bound_fails_only_if_one_platform_has_both_releases(check, on_macos, elsewhere, code):
    lines = ["darts==0.48.1", "compatshim"]
    for versions, operator in ((on_macos, "=="), (elsewhere, "!=")):
        lines += [
            f"{name}=={each}; os_name {operator} 'a'" for name, each in zip(("numpy", "pyarrow"), versions.split())
        ]
    assert check("\n".join(lines))[0] == code


@pytest.mark.parametrize(("used", "code"), [("fakelib", 0), ("fake-dep", 1)])
def test_each_of_pixis_environments_is_judged_by_itself(check, used, code):
    listed = {"a": ["fakelib", used], "b": ["fake-dep"]}
    environments = {key: {"packages": {"linux-64": [{"pypi": each} for each in own]}} for key, own in listed.items()}
    packages = [{"pypi": name, "name": name, "version": each} for name, each in (("fakelib", "1.7"), ("fake-dep", "2"))]
    assert check(json.dumps({"environments": environments, "packages": packages}), name="pixi.lock")[0] == code


def test_each_platforms_release_is_judged(check):
    _, text = check('fakelib==1.5; os_name == "nt"\nfakelib==2.0; os_name != "nt"\nfake-dep==1.9')
    assert re.findall(r"(?m)^fakelib (\S+) .*: (\d) known", text) == [("1.5", "3"), ("2.0", "0")]


@posix("such characters in a file's name")
def test_a_files_text_stays_text(check):
    name = "<img src=x>|[a](b)`\x1b[31m\n# x.txt"
    _, markdown = check(PINS + "-e .", "--markdown", name=name)
    assert not re.search(r"(?<!\\)(<img|\[a|`)|\x1b|\n# ", markdown) and "\x1b" not in check(PINS, name=name)[1]
    assert {len(re.findall(r"(?<!\\)\|", line)) for line in markdown.splitlines() if line.startswith("|")} == {7}


def test_it_reads_standard_input(sandbox):
    assert "fakelib 1.5 (standard input, line 1): 1 known bug" in sandbox.cli("check", "-", input=PINS).stdout
    assert sandbox.cli("check", "-", input="", check=False).returncode == 2


GATES = st.builds(
    lambda *fields: Gate(*fields),
    st.sampled_from("abc").map(Library),
    st.sampled_from([None, "2"]),
    st.sampled_from([None, "3"]),
)
CONDITIONS = st.recursive(
    GATES, lambda inner: st.builds(lambda kind, *both: kind(*both), st.sampled_from([AnyOf, AllOf]), inner, inner)
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(CONDITIONS, min_size=1, max_size=2),
    st.lists(st.sampled_from("123"), min_size=3, max_size=3),
    st.sets(st.sampled_from("abc")),
)
def test_a_decided_answer_holds_whatever_the_open_packages_are(conditions, versions, left_open):
    real = dict(zip("abc", versions))
    answer = decide(conditions, lambda library: [real[library.module]] * (library.module not in left_open))
    assert answer.passes in (None, judge(conditions, lambda library: real[library.module]).outcome == AFFECTED)
    assert answer.unknown <= left_open and bool(answer.unknown) == (answer.passes is None)
