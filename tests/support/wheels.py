"""Wheels of the sandbox's fake library, written as other tools write them."""

import base64
import hashlib
import zipfile

from support.sandbox import LIBRARY

INIT = '''"""A fake library."""

from __future__ import annotations

from .core import answer

AT_IMPORT = answer()
'''


def fake_wheel(
    folder,
    name="fakelib",
    version="1.5",
    tags="py3-none-any",
    files=(),
    requires=(),
    after_record=(),
    under="",
    algorithm="sha256",
):
    """`after_record` changes files once they are hashed, and None removes one. `under` holds the package."""
    info = f"{name}-{version}.dist-info"
    headers = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    headers += "".join(f"Requires-Dist: {each}\n" for each in requires)
    members = {
        f"{under}{name}/__init__.py": INIT,
        f"{under}{name}/core.py": LIBRARY,
        f"{info}/METADATA": f"{headers}\nVersion: prose\n",
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tags}\n",
        f"{info}/LICENSE": "Do as you please.\n",
        **dict(files),
    }
    members = {path: text if isinstance(text, bytes) else text.encode() for path, text in members.items()}
    digests = {path: base64.urlsafe_b64encode(hashlib.new(algorithm, data).digest()) for path, data in members.items()}
    rows = [f"{path},{algorithm}={digests[path].decode().rstrip('=')},{len(data)}\n" for path, data in members.items()]
    members[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"])
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path := folder / f"{name}-{version}-{tags}.whl", "w") as archive:
        for member, data in {**members, **dict(after_record)}.items():
            if data is not None:
                entry = zipfile.ZipInfo(member)
                entry.external_attr = (0o100755 if "/scripts/" in member else 0o100644) << 16
                archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return path


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
