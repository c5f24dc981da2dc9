"""The files that `check` and `constraints` read."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.sandbox import write

from compatshim._model.requirements import newest_in
from compatshim._pins import reading
from compatshim._pins.conda_files import conda_range
from compatshim._pins.lines import UnreadableFile
from compatshim._pins.projects import _poetry_range
from compatshim._pins.releases import Chooser
from compatshim.kit.dependencies import TORCH
from compatshim.patches.darts import DARTS

HASH = "0123456789abcdef" * 4
LOCK = '[[{0}]]\nname = "Darts"\nversion = "0.32.0"\n{1}\n[[{0}]]\nname = "torch"\nversion = "2.3.0"\n'
WHEEL = "darts-0.32.0-py3-none-any.whl"
CONDA = "https://conda.invalid/conda-forge/noarch/{}-pyhd8_0.conda"
PIPFILE_LOCK = {
    "_meta": {},
    "default": {"darts": {"version": "==0.32.0"}},
    "develop": {"torch": {"version": "==2.3.0"}},
}
SAMPLES = [
    ("a.txt", f"# café\n\n  Darts [a,b] == 0.32.0  # why\ntorch==2.3.0 \\\n  --hash=sha256:{HASH}\n  # via x"),
    ("a.txt", 'darts>=0.2\ndarts===0.32.0\ntorch==2.3.0; os_name == "nt"\n--no-binary :all:\n-i https://a.invalid'),
    ("a.txt", f"darts @ https://a.invalid/{WHEEL}#sha256=00\n./torch-2.3.0-py3-none-any.whl"),
    ("a.txt", f"darts[torch]@file:///w/{WHEEL} ; os_name == 'nt'\nw\\torch-2.3.0.tar.gz[a]\n-e .[dev]"),
    ("a.txt", "git+https://a.invalid/darts.git@0.32.0\n-e git+ssh://git@a.invalid/t.git@v2.3.0#egg=torch"),
    ("a.txt", "torch==2.3.0 --index-url https://a.invalid\ndarts==0.32.0 -f https://a.invalid\n-f wheels\n--pre"),
    ("a.txt", "darts==${DARTS} --config-settings a=b\n--extra-index-url https://${UNSET}@a.invalid\ntorch==2.3.0"),
    ("a.txt", "darts==0.32.*\ntorch<=2.3.0,>=2\nown @ git+https://${UNSET}@a.invalid/own\n-e git+https://a.invalid/x"),
    ("a.txt", "u8darts~=0.32.0\n-c more/pins.txt\n-r more/pins.txt"),
    ("requirements.lock", "darts<0.33\ntorch==2.3.0\t--hash=sha256:00"),
    ("uv.lock", LOCK.format("package", 'source = { registry = "https://a.invalid" }\nwheels = [{ url = "a" }]')),
    ("poetry.lock", LOCK.format("package", 'files = [\n    {file = "a"},\n]\n[package.extras]')),
    ("pylock.dev.toml", LOCK.format("packages", "marker = \"os_name == 'nt'\"")),
    (
        "pylock.toml",
        f'lock-version = "1.0"\npackages = [{{name = "darts", wheels = [{{name = "{WHEEL}"}}]}},\n'
        '{name = "torch", sdist = {url = "https://a.invalid/torch-2.3.0.tar.gz"}}]',
    ),
    (
        "pyproject.toml",
        '[project]\ndependencies = ["darts[torch]>=0.30,<0.33"]\n[dependency-groups]\n'
        'dev = ["torch==2.3.0", {include-group = "a"}]',
    ),
    (
        "pyproject.toml",
        f'[project]\ndependencies = ["darts"]\n[tool.uv]\nconstraint-dependencies = ["torch==2.3.0"]\n'
        f'[tool.uv.sources]\ndarts = {{path = "w/{WHEEL}"}}',
    ),
    (
        "pyproject.toml",
        '[tool.poetry.dependencies]\npython = ">=3.9 <4"\ndarts = {version = "^0.32", extras = ["a"]}\n'
        '[tool.poetry.group.gpu.dependencies]\ntorch = [{version = "2.3.0", platform = "linux"}]',
    ),
    (
        "pyproject.toml",
        '[project]\noptional-dependencies.a = ["darts==0.32.0"]\n[tool.setuptools.dynamic]\n'
        'dependencies = {file = ["more/deep.txt"]}',
    ),
    ("pixi.toml", '[dependencies]\npytorch = "2.3.0"\n[pypi-dependencies]\ndarts = {version = "==0.32.0"}'),
    ("Pipfile", '[packages]\ndarts = "==0.32.0"\nrequests = "*"\n[dev-packages]\ntorch = {version = "==2.3.0"}'),
    ("Pipfile.lock", json.dumps(PIPFILE_LOCK, indent=4)),
    (
        "environment.yml",
        "name: a\nchannels: [conda-forge]\ndependencies:\n  - python=3.10\n  - conda-forge::u8darts-torch=0.32 # why\n"
        "  - u8darts\n  - pytorch=2.3.0=cpu_0\n  - tzdata=2024a\n  - x264=1!164.3095\n  - pip:\n",
    ),
    (
        "env.yaml",
        "dependencies:\n- pytorch >=2.0, <=2.3.0\n- pip\n- pip:\n  - --extra-index-url https://a.invalid\n"
        "  - darts==0.32.0\n  - -r more/pins.txt\n",
    ),
    ("env.txt", "# platform: linux-64\n_libgcc_mutex=0.1=main\ndarts=0.32.0=pypi_0\npytorch-cpu=2.3.0=cpu_py310_0\n"),
    ("env.txt", f"@EXPLICIT\n{CONDA.format('u8darts-all-0.32.0')}#00ff\n{CONDA.format('pytorch-2.3.0')}"),
    (
        "pixi.lock",
        f"version: 6\npackages:\n- conda: {CONDA.format('pytorch-2.3.0')}\n  depends:\n  - darts 0.1\n"
        f"- pypi: https://a.invalid/{WHEEL}\n  name: darts\n  version: 0.32.0\n",
    ),
    (
        "pixi.lock",
        "version: 5\npackages:\n- kind: conda\n  name: u8darts\n  version: 0.32.0\n- name: torch\n  version: '2.3.0'",
    ),
    (
        "list.txt",
        "WARNING: a\nPackage Version Editable project location\n------- -------\ndarts   0.32.0  C:\\a b\n"
        "torch   2.3.0\n\n[notice] A new release of pip is available",
    ),
    ("list.txt", "# packages in environment at /a:\n#\n# Name  Version  Build\ndarts 0.32.0 pypi_0\npytorch 2.3.0 a"),
    (
        "list.txt",
        'List of packages in environment: "/a"\n\n  Name Version\n---\n  u8darts 0.32.0 a\n  torch 2.3.0\n  b custom',
    ),
    (
        "list.txt",
        f"List of packages in environment\n{CONDA.format('u8darts-0.32.0')}\n{CONDA.format('pytorch-2.3.0')}#a:0",
    ),
    ("a.txt", "Using Python 3.11\ndarts==0.32.0\ntorch==2.3.0\n-c https://a.invalid/constraints.txt"),
    ("a.yml", "dependencies:\n- sel(linux): u8darts=0.32\n- pytorch==2.3.0"),
    ("Pipfile", '[requires]\npython_version = "3.11"\n[packages]\ntorch = "==2.3.0"\n[ml]\ndarts = "==0.32.0"'),
    ("pixi.toml", '[feature.a.target.linux-64.dependencies]\npytorch = "2.3.0"\nu8darts = "0.32.*"'),
    (
        "pyproject.toml",
        '[project]\ndependencies = ["torch==2.9"]\n[tool.uv]\noverride-dependencies = ["torch==2.3.0"]\n'
        'workspace.members = [".", "m*"]',
    ),
    ("list.json", '[{"name": "darts", "version": "0.32.0"}, {"name": "torch", "version": "2.3.0"}]'),
]


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DARTS", "0.32.0")
    write(tmp_path / "more/pins.txt", "-r deep.txt")
    write(tmp_path / "more/pyproject.toml", '[project]\ndependencies = ["darts==0.32.0"]')
    write(tmp_path / "more/deep.txt", "torch==2.3.0")

    def run(name, content, encoding="utf-8"):
        (tmp_path / name).write_bytes(content.encode(encoding))
        return reading.read(name)

    return run


@pytest.mark.parametrize(("name", "content"), SAMPLES)
def test_each_format_gives_the_same_releases_however_it_is_saved_or_named(read, name, content):
    for encoding, ending in [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", " \r\n"), ("cp1252", "\r")]:
        for each in (name, "piped"):
            chooser = Chooser(read(each, content.replace("\n", ending).replace("\\ \r", "\\\r"), encoding).lines)
            found = [[choice.version for choice in chooser.choices(library)] for library in (DARTS, TORCH)]
            assert found == [["0.32.0"], ["2.3.0"]], (each, encoding)


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.txt", "numpy\n\ndarts=0.32", "a.txt, line 3"),
        ("a.txt", "--index-url https://me:secret@a.invalid --bogus", "a.txt, line 1"),
        ("a.txt", "darts==0.30\nDarts>=0.31", "a.txt, line 2: no release of darts is >=0.31 and ==0.30"),
        ("a.txt", "darts==${UNSET}", "the variable UNSET is not set"),
        ("a.txt", "\n-r absent.txt", "a.txt, line 2: can't read absent.txt"),
        ("a.txt", "-r ./a.txt", "a.txt, line 1: the includes form a loop"),
        ("a.txt", "-r https://a.invalid/a.txt", "uses no network"),
        ("a.txt", "#" * 300, "over the limit"),
        ("a.txt", "a==1\nb\0=\0", "not text in one encoding"),
        ("a.txt", "PK\3\4", "it is a zip archive"),
        ("a.txt", "", "names no package"),
        ("a.txt", "# only\n--pre\n", "names no package"),
        ("a.txt", "Package Version\ndarts", "a.txt, line 2"),
        ("uv.lock", '[[package]]\nname = "a"\n<<<<<<< HEAD', "line 3"),
        ("uv.lock", '[[package]]\nname = "a"\n[[package]]\nversion = "1"', "uv.lock, line 3"),
        ("pyproject.toml", "[project]", "names no package"),
        ("pyproject.toml", '[project]\ndependencies = "darts"', "line 2: dependencies must be a list"),
        ("pyproject.toml", "project = 1", "doesn't list its packages"),
        ("a.yml", "dependencies:\n\t- darts", "a.yml, line 2: this is not valid YAML"),
        ("a.yml", "dependencies:\n- pip:\n  - numpy\n  - darts=1", "a.yml, line 4"),
        ("a.yml", "[" * 99, "nested"),
        ("Pipfile.lock", '{"default": {', "not valid JSON"),
        ("package.json", '{"name": "a"}', "neither a Pipfile.lock"),
    ],
)
def test_an_unreadable_file_names_the_place(read, monkeypatch, name, content, said):
    monkeypatch.setattr(reading, "MOST_CHARACTERS", 200)
    with pytest.raises(UnreadableFile) as raised:
        read(name, content)
    assert said in str(raised.value) and "secret" not in str(raised.value)


@given(st.sampled_from(SAMPLES), st.integers(0, 200), st.integers(0, 9), st.text('\n =:-[]{}"a1,.<@/', max_size=4))
def test_a_damaged_file_is_read_or_refused(tmp_path_factory, sample, start, length, inserted):
    name, content = sample
    path = write(tmp_path_factory.mktemp("damaged") / name, content[:start] + inserted + content[start + length :])
    try:
        assert reading.read(str(path)).lines
    except UnreadableFile as error:
        assert str(path.parent) in str(error)


@pytest.mark.parametrize(
    ("parse", "text", "newest"),
    [
        *((conda_range, text, "1.2.5") for text in ("=1.2", "1.2.*", "1.2*", ">=1,<1.3", "1.0|1.2.*", "1.2.* cpu_*")),
        *((conda_range, text, "1.2") for text in ("==1.2", "1.2", "=1.2=build", "1.2 build")),
        *((conda_range, text, "2.0") for text in ("", "*", ">=1.*", "=*=cpu")),
        *((lambda text: _poetry_range(text, ""), text, "1.2.5") for text in ("~1.2", "~1.2.1", ">= 1, < 1.3", "1.2.*")),
        *((lambda text: _poetry_range(text, ""), text, "1.9") for text in ("^1.2", "~1", "^0.1 || ^1.0", "~=1.2")),
    ],
)
def test_the_ranges_of_conda_and_poetry(parse, text, newest):
    assert newest_in(parse(text), ["1.2", "1.2.5", "1.9", "2.0"]) == newest
