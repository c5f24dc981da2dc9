"""`compatshim check FILE...`."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.sandbox import write

from compatshim import AllOf, AnyOf, Gate, Library
from compatshim._audit import files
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
HASH = "0123456789abcdef" * 4
PINS = "fakelib==1.5\nfake-dep==1.9\n"
FOUND = {"fakelib.answer": "default patch", "fakelib.beside": "default patch", "fakelib.opted": "opt-in patch"}
TOML = '[[{0}]]\nname = "FakeLib"\nversion = "1.5"\n{1}\n[[{0}]]\nname = "fake_dep"\nversion = "1.9"\n'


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
    ("name", "content", "encoding"),
    [
        *(("a.txt", PINS.replace("\n", "\r\n"), each) for each in ("utf-8", "utf-8-sig", "utf-16")),
        (
            "a.txt",
            f"# café\n\n  FakeLib [a,b] == 1.5  # why\nfake.dep==1.9 \\\n  --hash=sha256:{HASH}\n  # via x",
            "cp1252",
        ),
        (
            "a.txt",
            'fakelib>=1\nfakelib===1.5\nFake_Dep==1.9; sys_platform == "win32"\n--no-binary :all:\n-i https://a.invalid',
            "utf-8",
        ),
        (
            "a.txt",
            "fakelib @ https://a.invalid/fakelib-1.5-py3-none-any.whl#sha256=00\n./fake_dep-1.9-py3-none-any.whl",
            "utf-8",
        ),
        (
            "a.txt",
            "fakelib==1.5+compatshim.h1\n-e git+https://a.invalid/x.git#egg=x\n-c more/pins.txt\n-r more/pins.txt",
            "utf-8",
        ),
        ("requirements.lock", PINS, "utf-8"),
        ("uv.lock", TOML.format("package", f'wheels = [\n    {{ url = "a", hash = "sha256:{HASH}" }},\n]'), "utf-8"),
        (
            "poetry.lock",
            TOML.format("package", f'files = [\n    {{file = "a", hash = "sha256:{HASH}"}},\n]\n[package.extras]'),
            "utf-16",
        ),
        ("pylock.dev.toml", TOML.format("packages", "marker = \"os_name == 'nt'\""), "utf-8-sig"),
    ],
)
def test_each_way_to_save_the_pins_gives_the_same_bugs(check, sandbox, name, content, encoding):
    write(sandbox.work / "more/pins.txt", "-r deep.txt")
    write(sandbox.work / "more/deep.txt", "fake-dep==1.9")
    assert cures(check(content, "--json", name=name, encoding=encoding)) == FOUND


def test_it_fails_on_what_the_default_patches_leave(check, sandbox):
    code, text = check(PINS)
    advice = "enable fakelib.opted and retrain, or upgrade to fakelib 1.7.0 and retrain"
    assert code == 1 and advice in " ".join(text.split())
    assert "https://example.org/1" in text and check(PINS, "--ignore", "fakelib.opted")[0] == 0
    assert check("fakelib==1.7\nfake-dep==1.9")[0] == 0
    assert (
        cures(violated := check("fakelib==1.7\nfake-dep==2", "--json")) == {"fakelib.dep": "bound"} and violated[0] == 1
    )
    rows = "verdict,name,kind,since,fixed,link,summary,why,symptom\nknown,drift,silent,1.7,1.8\nknown,boom,crash,1.7"
    write(sandbox.catalogue / "fakelib/upstream_fixes.csv", rows)
    assert cures(check("fakelib==1.7\nfake-dep==1", "--json")) == {"fakelib.drift": "upgrade", "fakelib.boom": "none"}
    assert [check(f"fakelib=={version}")[0] for version in ("1.7", "1.8")] == [1, 0]
    assert check(PINS, "--ignore", "fakelib.opteed")[0] == 2


@pytest.mark.parametrize(
    "content",
    [
        "fakelib",
        "fakelib>=1.8",
        "fakelib==1.*",
        "fakelib @ git+https://a.invalid/x",
        "fakelib==0.5\nfake-dep==1",
        "-e .",
        "fakelib==1.7",
    ],
)
def test_what_is_left_open_is_undecided_and_never_clean(check, content):
    code, text = check(content)
    assert code == 0 and "undecided" in text.lower() and json.loads(check(content, "--json")[1])["undecided"]


def test_a_gates_missing_package_leaves_only_its_own_bugs_undecided(check):
    assert cures(check("fakelib==1.5", "--json")) == {
        **FOUND,
        "fakelib.beside": ["fake-dep"],
        "fakelib.dep": ["fake-dep"],
    }
    assert not json.loads(check(PINS, "--json")[1])["undecided"]


def test_each_platforms_release_is_judged(check):
    _, text = check('fakelib==1.5; os_name == "nt"\nfakelib==2.0; os_name != "nt"\nfake-dep==1.9')
    assert re.findall(r"(?m)^fakelib (\S+) .*: (\d) known", text) == [("1.5", "3"), ("2.0", "0")]


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.txt", "numpy\n\nfakelib=1.5", "a.txt, line 3"),
        ("a.txt", "fakelib @ https://me:secret@a.invalid/x y z", "a.txt, line 1"),
        ("a.txt", "fakelib==1.5\nFakeLib==1.6", "a.txt, line 2: fakelib is 1.6 here, but 1.5"),
        ("a.txt", "\n-r absent.txt", "a.txt, line 2: can't read absent.txt"),
        ("a.txt", "-r ./a.txt", "a.txt, line 1: the includes form a loop"),
        ("a.txt", "-r https://a.invalid/a.txt", "uses no network"),
        ("a.txt", "#" * 300, "over the limit"),
        ("uv.lock", '[[package]]\nname = "a"\n<<<<<<< HEAD', "line 3"),
        ("uv.lock", '[[package]]\nname = "a"\n[[package]]\nversion = "1"', "uv.lock, line 3"),
        ("pyproject.toml", "[project]", "lists no locked packages"),
    ],
)
def test_an_unreadable_file_exits_2_and_names_the_place(check, monkeypatch, name, content, said):
    monkeypatch.setattr(files, "MOST_CHARACTERS", 200)
    code, text = check(content, name=name)
    assert code == 2 and said in text and "secret" not in text


def test_a_files_text_stays_text(check):
    name = "<img src=x>|[a](b)`\x1b[31m\n# x.txt"
    _, markdown = check(PINS + "-e .", "--markdown", name=name)
    assert not re.search(r"(?<!\\)(<img|\[a|`)|\x1b|\n# ", markdown) and "\x1b" not in check(PINS, name=name)[1]
    assert {len(re.findall(r"(?<!\\)\|", line)) for line in markdown.splitlines() if line.startswith("|")} == {7}


def test_it_reads_standard_input(sandbox):
    assert "fakelib 1.5 (-, line 1): 1 known bug" in sandbox.cli("check", "-", input=PINS).stdout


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
