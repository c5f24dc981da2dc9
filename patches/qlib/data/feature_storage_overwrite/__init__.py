from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "FileFeatureStorage.write fails at a position that exists. rewrite and rebase fail too, after erasing the data."
    ),
    cause="It counts from the file's first position, which it reads as a float, and which a cleared file lacks.",
    change=(
        "Writes the values over the old ones, NaN too, as the examples in its documentation do. A cleared file counts "
        "as a new one."
    ),
    workaround="Code that deletes the file before it writes may stay.",
    targets=["qlib.data.storage.file_storage"],
    symbols=["FileFeatureStorage.write"],
    calls=["FileFeatureStorage.write", "FileFeatureStorage.rewrite", "FileFeatureStorage.rebase"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(
            r"'numpy.float32' object cannot be interpreted as an integer", frames=["qlib/data/storage/file_storage.py"]
        ),
        Symptom(r"index 0 is out of bounds for axis 0 with size 0", frames=["in start_index"]),
    ],
    kind="crash",
)
