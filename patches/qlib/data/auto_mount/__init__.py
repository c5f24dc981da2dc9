from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="qlib.init(auto_mount=True) crashes if the NFS share is mounted already.",
    cause="It reads the list of mounts as text, and then decodes it as if it were bytes.",
    change="Lets those lines of text be decoded.",
    workaround="Delete auto_mount=False, if you set it only for this. It works as before if it stays.",
    targets=["qlib"],
    symbols=["qlib.subprocess"],
    calls=["qlib.init"],
    gates=[Gate(BACKPORTS, since="0.9.7")],
    symptoms=[Symptom(r"'str' object has no attribute 'decode'", frames=["in _mount_nfs_uri"])],
    reproducer=Reproducer(may_skip=["needs a POSIX shell"]),
    kind="crash",
    upstream=["https://github.com/microsoft/qlib/pull/2009"],
)
