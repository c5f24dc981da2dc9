"""The source archive that stands in for a fork on the platforms that have none.

Without it, pip and `uv lock` would take upstream's unpatched release there, and say nothing. Building it fails.
"""

from __future__ import annotations

import gzip
import io
import re
import tarfile

from packaging.utils import canonicalize_name

from .wheels import Wheel

_PROJECT = '[build-system]\nrequires = []\nbuild-backend = "refuse"\nbackend-path = ["."]\n'
_BACKEND = """\
def build_wheel(*args, **kwargs):
    raise SystemExit({message!r})


get_requires_for_build_wheel = build_sdist = build_wheel
"""


def guard_for(fork: Wheel, upstream: Wheel) -> tuple[str, bytes]:
    """Its file's name and contents, which are the same for all of a release's forks."""
    stem = f"{canonicalize_name(fork.name).replace('-', '_')}-{fork.version}"
    message = (
        f"compatshim: there is no fork of {upstream.pin} for this platform and Python. Run `compatshim fork "
        f"{upstream.pin}` here, or give `compatshim fork` the wheel that you built from its source."
    )
    # From 2.2, a locker may take the requirements from here, without a build.
    metadata = re.sub(rb"(?im)^Metadata-Version: *(1\..|2\.[01])\b", b"Metadata-Version: 2.2", fork.metadata, count=1)
    files = {"PKG-INFO": metadata, "pyproject.toml": _PROJECT.encode()}
    files["refuse.py"] = _BACKEND.format(message=message).encode()
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"{stem}/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    stored = io.BytesIO()
    with gzip.GzipFile(fileobj=stored, mode="wb", compresslevel=0, mtime=0) as file:  # the same bytes with any zlib
        file.write(buffer.getvalue())
    return f"{stem}.tar.gz", stored.getvalue()
