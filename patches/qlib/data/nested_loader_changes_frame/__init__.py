from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="NestedDataLoader silently deletes a shared column from the frame of its first loader, which may be yours.",
    cause=(
        "It drops the earlier of two columns in place, and StaticDataLoader hands out the very frame that it was given."
    ),
    change="Drops it from a shallow copy.",
    workaround="A copy that you pass may stay.",
    targets=["qlib.data.dataset.loader"],
    symbols=["NestedDataLoader.load"],
    calls=["NestedDataLoader.load"],
    gates=[Gate(BACKPORTS, since="0.9.7")],
    reproducer=Reproducer(fails_with=[r"the first frame is left with"]),
    kind="silent",
)
