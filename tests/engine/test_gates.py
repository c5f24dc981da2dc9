import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.sandbox import write

from compatshim import AllOf, AnyOf, Gate, Library, Patch
from compatshim._model.declaration import check
from compatshim._model.gates import judge, judge_version
from compatshim._model.versions import installed_version

LIBRARY = Library("fakelib", ["fakelib", "py-fake.lib"], tested="2.0.2")
GATE = Gate(LIBRARY, since="2.0", fixed="2.1", except_builds=["cpu"])
releases = st.tuples(*[st.integers(0, 3)] * 3).filter(any)  # 0.0.0 is a placeholder


def text(release):
    return ".".join(map(str, release))


@pytest.mark.parametrize(
    ("version", "outcome"),
    [
        ("2.0.2+cu117", "affected"),
        ("2.0.0a0+git1", "affected"),
        ("2.0.5.99", "affected"),
        ("2.1.0a0+git1", "affected"),
        ("2.1.0.dev1", "affected"),
        ("2.1.0+cu121", "not-needed"),
        ("2.2.0.dev1", "not-needed"),
        ("2.0.2+cpu", "not-needed"),
        ("1.13.1", "not-needed"),
        ("nightly", "not-needed"),
        (None, "not-installed"),
    ],
)
def test_versions_seen_in_the_wild(version, outcome):
    assert judge_version(GATE, version).outcome == outcome


@given(releases, releases, releases, st.sampled_from(["", "+cu117", ".post1"]))
def test_a_gate_is_a_half_open_range(since, fixed, installed, suffix):
    finding = judge_version(Gate(LIBRARY, text(since), text(fixed)), text(installed) + suffix)
    assert (finding.outcome == "affected") == (since <= installed < fixed)


@given(st.text(max_size=12))
def test_a_bug_in_every_release_is_in_any_version_string(version):
    assert judge_version(Gate(LIBRARY), version).outcome == "affected"


def test_a_release_newer_than_any_tested_says_so():
    assert "newer than any tested (2.0.2)" in judge_version(Gate(LIBRARY), "3.0").reason


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"py_fake_lib-1.2.dist-info/METADATA": "Name: x\nVersion: 1.2+local\n"}, "1.2+local"),
        ({"fakelib-1.3-py3.9.egg-info/PKG-INFO": "Version: 1.3\r\n"}, "1.3"),
        ({"fakelib/__init__.py": "raise SystemExit\n__version__ = '0.9.5.99'"}, "0.9.5.99"),
        ({"fakelib/__init__.py": "", "fakelib/_version.py": "__version__ = version = '3.dev1'"}, "3.dev1"),
        ({"fakelib/__init__.py": ""}, "unknown"),
        ({"fakelib_extras-1.0.dist-info/METADATA": "Version: 1.0"}, None),
    ],
)
def test_installed_version(tmp_path, monkeypatch, files, expected):
    for name, content in files.items():
        write(tmp_path / name, content)
    monkeypatch.syspath_prepend(tmp_path)
    assert installed_version(LIBRARY) == expected
    assert "fakelib" not in sys.modules


def test_a_checkout_hides_the_installed_release_and_every_gate_must_pass(tmp_path, monkeypatch):
    write(tmp_path / "site" / "fakelib-2.0.dist-info" / "METADATA", "Version: 2.0")
    monkeypatch.syspath_prepend(tmp_path / "site")
    assert judge([GATE, Gate(Library("pytest"), since="1")]).outcome == "affected"
    assert judge([GATE, Gate(Library("pytest"), fixed="1")]).outcome == "not-needed"
    write(tmp_path / "clone" / "fakelib" / "__init__.py", "__version__ = '2.3'")
    monkeypatch.syspath_prepend(tmp_path / "clone")
    assert judge([GATE]).outcome == "not-needed"


@given(releases, releases, st.booleans())
def test_either_a_gate_or_its_alternative_must_pass(own, other, other_is_installed):
    gate = Gate(LIBRARY, fixed="2.0", alternative=Gate(Library("other"), since="2.0"))
    (gate,) = check(Patch("", "", "", [LIBRARY.module], [gate], kind="silent"), LIBRARY.module).gates
    versions = {"fakelib": text(own), "other": text(other) if other_is_installed else None}
    affected = judge([gate], lambda library: versions[library.module]).outcome == "affected"
    assert affected == (own < (2, 0, 0) or (other_is_installed and other >= (2, 0, 0)))


def test_an_unsupported_release_is_left_alone_and_nothing_is_claimed():
    finding = judge_version(Gate(Library("fakelib", oldest="2.0")), "1.9")
    assert finding == ("not-needed", "fakelib 1.9 predates the supported releases (2.0 on)", False)


def test_status_says_when_an_extra_is_missing(sandbox):
    sandbox.library("torchaudio", "2.9.1")
    sandbox.python("""
        compatshim.apply(only="torchaudio.removed_api", strict=True)
        import torchaudio
        assert ("torchaudio.removed_api", "not-installed", "soundfile is not installed") in compatshim.status()
        assert not hasattr(torchaudio, "info")
    """)


conditions = st.recursive(
    st.booleans().map(lambda passes: (Gate(LIBRARY, since="1" if passes else "3"), passes)),
    lambda parts: st.builds(
        lambda how, parts: (how[0](*(gate for gate, _ in parts)), how[1](passes for _, passes in parts)),
        st.sampled_from([(AnyOf, any), (AllOf, all)]),
        st.lists(parts, min_size=1, max_size=3),
    ),
    max_leaves=8,
)


@given(conditions)
def test_any_of_and_all_of_nest(condition):
    gate, passes = condition
    assert (judge([gate], lambda library: "2.0").outcome == "affected") == passes
