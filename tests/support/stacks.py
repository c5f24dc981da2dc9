"""The sets of releases that the patches are tested on. Read by the noxfile and by the tests."""

from __future__ import annotations

from typing import NamedTuple

EVERY_LIBRARY = ["darts", "gluonts", "pytorch_forecasting", "qlib", "torchaudio"]


class Stack(NamedTuple):
    packages: str
    libraries: list[str]
    not_fixed: dict[str, tuple[str, str]]
    """The verdict and the reason for each patch of these libraries whose verdict is not `fixed`."""


NO_FORCED_ALIGN = {"torchaudio.forced_align_device_guard": ("skipped", "has no forced_align")}
LFILTER_FIXED = {"torchaudio.lfilter_device_guard": ("not-needed", "has upstream's fix")}

STACKS = {
    "founding": Stack(
        "torch==2.0.0 torchaudio==2.0.1 darts==0.32.0 pytorch-forecasting==1.2.0 gluonts[torch]==0.15.1 "
        "lightning==2.1.4 pytorch-lightning==2.1.4 pyqlib==0.9.6 numpy<2 pandas<2.2 setuptools<80 "
        "pyarrow<18",
        EVERY_LIBRARY,
        NO_FORCED_ALIGN,
    ),
    "audio": Stack("torch==2.9.1 torchaudio==2.9.1 numpy", ["torchaudio"], LFILTER_FIXED),
    "oldest": Stack(
        "torch==2.0.1 torchaudio==2.0.2 darts==0.24.0 pytorch-forecasting==1.0.0 gluonts[torch]==0.13.9 "
        "lightning==2.0.9 pytorch-lightning==2.0.9 numpy<2 pandas<2.1 scikit-learn<1.4 scipy<1.12 "
        "setuptools<80 pyarrow<18 wrapt==1.14.1",
        ["darts", "gluonts", "pytorch_forecasting", "torchaudio"],
        {**NO_FORCED_ALIGN, "gluonts.load_on_cpu": ("not-needed", "predates")},
    ),
    "newest": Stack(
        "torch torchaudio darts[torch] pytorch-forecasting gluonts[torch] lightning pytorch-lightning pyqlib",
        EVERY_LIBRARY,
        {**LFILTER_FIXED, "torchaudio.forced_align_device_guard": ("not-needed", "has upstream's fix")},
    ),
}
