"""Reads a wheel and verifies its RECORD, and writes one whose bytes depend on nothing but its contents."""

from __future__ import annotations

import base64
import csv
import hashlib
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from urllib.parse import unquote

from packaging.utils import canonicalize_name, parse_wheel_filename

MOST_BYTES = 2 << 30
"""Of all members, unpacked."""
_STRONG_HASHES = ("sha256", "sha384", "sha512", "sha3_256", "sha3_384", "sha3_512", "blake2b", "blake2s")
_UNRECORDED = ("RECORD", "RECORD.jws", "RECORD.p7s")
"""A signature would not hold for a fork, so it is left out."""


class ForkError(Exception):
    """Why no fork can be made, for the user."""


class Wheel(NamedTuple):
    """A wheel's contents, without its RECORD."""

    name: str
    """As its file name spells it."""
    version: str
    tags: str
    """The rest of its file name, such as py3-none-any."""
    info: str
    """Its .dist-info folder."""
    files: Mapping[str, bytes]
    executables: frozenset[str] = frozenset()

    @property
    def file_name(self) -> str:
        """The name that installers expect."""
        return f"{self.name}-{self.version}-{self.tags}.whl"

    @property
    def metadata(self) -> bytes:
        """Its METADATA file."""
        return self.files[f"{self.info}/METADATA"]

    @property
    def pin(self) -> str:
        """A requirement that only this wheel satisfies."""
        return f"{canonicalize_name(self.name)}=={self.version}"

    @property
    def is_for_any_platform(self) -> bool:
        """Whether it is the only wheel that its release needs."""
        return self.tags.endswith("-none-any")

    def folder_of(self, package: str) -> str | None:
        """Where in the wheel this package lies, if it does."""
        data = self.info.removesuffix("dist-info") + "data"
        folders = (package, f"{data}/purelib/{package}", f"{data}/platlib/{package}")
        return next((folder for folder in folders if f"{folder}/__init__.py" in self.files), None)

    def with_files(self, files: Mapping[str, bytes]) -> Wheel:
        """The same, with these files added or replaced."""
        return self._replace(files={**self.files, **files})

    def requiring(self, requirements: Iterable[str]) -> Wheel:
        """The same, with more dependencies."""
        lines = "".join(f"Requires-Dist: {requirement}\n" for requirement in requirements)
        return self._with_version_line(f"Version: {self.version}\n{lines}")

    def stamped(self, label: str = "", identity: object = None) -> Wheel:
        """The same, with a local version that ends in `label` and a digest: of `identity`, or else of its contents."""
        identity = identity or (self.tags, sorted(self.executables), list(_record(self.files)))
        digest = hashlib.sha256(repr(identity).encode())
        # The letter keeps a digest of digits alone from being read as a number.
        version = f"{self.version}{'.' if '+' in self.version else '+'}{label}h{digest.hexdigest()[:12]}"
        stamped = self._with_version_line(f"Version: {version}\n")._replace(version=version)
        return stamped._replace(
            info=stamped.moved(self.info),
            files={stamped.moved(path): content for path, content in stamped.files.items()},
            executables=frozenset(map(stamped.moved, self.executables)),
        )

    def moved(self, path: str) -> str:
        """Where a member of this wheel under another version is now. Two folders are named for the version."""
        return re.sub(r"^[^/]+-[^/]+\.(dist-info|data)(?=/|$)", rf"{self.name}-{self.version}.\1", path)

    def _with_version_line(self, lines: str) -> Wheel:
        metadata = re.sub(rb"(?im)^Version:.*\n", lambda _: lines.encode(), self.metadata, count=1)
        return self.with_files({f"{self.info}/METADATA": metadata})


def _hash(content: bytes, algorithm: str = "sha256") -> str:
    return f"{algorithm}={base64.urlsafe_b64encode(hashlib.new(algorithm, content).digest()).decode().rstrip('=')}"


def _record(files: Mapping[str, bytes]) -> Iterable[tuple[str, str, int]]:
    return ((path, _hash(files[path]), len(files[path])) for path in sorted(files))


def read(path: Path) -> Wheel:
    """Raises ForkError unless the file is a whole wheel whose members all stay inside their folder."""
    try:
        file_name = _as_published(path.name)
        _, version, _, _ = parse_wheel_filename(file_name)
    except ValueError as error:
        raise ForkError(f"{path} is not named as a wheel is: NAME-VERSION-PYTHON-ABI-PLATFORM.whl") from error
    try:
        with zipfile.ZipFile(path) as archive:
            members = _safe_members(archive)
            files = {member.filename: archive.read(member) for member in members}
        info = _verified_info(files)
    except OSError as error:
        raise ForkError(f"can't read {path}: {error.strerror or error}") from error
    except (zipfile.BadZipFile, zlib.error, csv.Error, EOFError, RuntimeError, ValueError) as error:
        raise ForkError(f"{path} is damaged: {error}") from error
    for name in _UNRECORDED:
        files.pop(f"{info}/{name}", None)
    name, _, tags = file_name.removesuffix(".whl").split("-", 2)
    executables = frozenset(member.filename for member in members if member.external_attr >> 16 & 0o111)
    return Wheel(name, str(version), tags, info, files, executables.intersection(files))


def _as_published(file_name: str) -> str:
    """Without what a browser or a file manager adds, as in "darts-0.30.0-py3-none-any (1).whl"."""
    whole = re.match(r"[^-]+-[^-]+(-\d[^-]*)?-[\w.]+-[\w.]+-(any|\w+(\.(?!whl|\d)\w+)*)", unquote(file_name), re.I)
    return f"{whole[0]}.whl" if whole else file_name


def _safe_members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    for name in archive.namelist():
        if PureWindowsPath(name).anchor or ".." in PureWindowsPath(name).parts:  # either kind of slash
            raise ValueError(f"the path of {name!r} leaves the folder that it is installed in")
    members = [member for member in archive.infolist() if not member.is_dir()]
    if len({member.filename for member in members}) < len(members):
        raise ValueError("two members have the same path")
    if sum(member.file_size for member in members) > MOST_BYTES:
        raise ForkError(f"{archive.filename} unpacks to more than the limit of {MOST_BYTES >> 30} GB")
    return members


def _verified_info(files: Mapping[str, bytes]) -> str:
    """The .dist-info folder. Raises ValueError unless RECORD lists exactly these files, with their hashes."""
    folders = {folder for folder in (path.partition("/")[0] for path in files) if folder.endswith(".dist-info")}
    info = min(folders, default="")
    if len(folders) != 1 or not all(f"{info}/{name}" in files for name in ("RECORD", "METADATA", "WHEEL")):
        raise ValueError("it needs one .dist-info folder, with METADATA, WHEEL and RECORD")
    if not re.search(rb"(?im)^Version:.*\n", files[f"{info}/METADATA"]):
        raise ValueError("its METADATA has no version")
    rows = csv.reader(files[f"{info}/RECORD"].decode().splitlines())
    recorded = {path.replace("\\", "/"): digest for path, digest, _ in filter(None, rows) if not path.endswith("/")}
    for path in sorted({*files, *recorded} - {f"{info}/{name}" for name in _UNRECORDED}):
        if path not in files or not recorded.get(path):
            raise ValueError(f"{path!r} is {'not in its RECORD' if path in files else 'in its RECORD, but missing'}")
        algorithm = recorded[path].partition("=")[0]
        if algorithm not in _STRONG_HASHES:
            raise ValueError(f"its RECORD hashes {path!r} with {algorithm}, and a wheel needs sha256 or better")
        if _hash(files[path], algorithm) != recorded[path].rstrip("="):
            raise ValueError(f"{path!r} does not match its hash in RECORD")
    return info


def as_bytes(wheel: Wheel) -> bytes:
    """The wheel's file."""
    record, buffer = io.StringIO(), io.BytesIO()
    csv.writer(record, lineterminator="\n").writerows([*_record(wheel.files), (f"{wheel.info}/RECORD", "", "")])
    files = {**wheel.files, f"{wheel.info}/RECORD": record.getvalue().encode()}
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files, key=lambda path: (path.startswith(f"{wheel.info}/"), path)):
            member = zipfile.ZipInfo(path)  # dated 1980, and not compressed, since zlib's builds give different bytes
            member.create_system = 3
            member.external_attr = (0o100755 if path in wheel.executables else 0o100644) << 16
            archive.writestr(member, files[path])
    return buffer.getvalue()
