"""The sets of releases that the patches are tested on. Read by the noxfile and by the tests."""

from __future__ import annotations

from fnmatch import fnmatch
from typing import NamedTuple

EVERY_LIBRARY = ["darts", "gluonts", "pytorch_forecasting", "qlib", "torchaudio"]


class Stack(NamedTuple):
    packages: str
    libraries: list[str]
    not_needed: str
    """Globs of the patches whose verdict is `not-needed`."""
    skipped: dict[str, str]
    """The reason for each reproducer that can't run. Every other verdict must be `fixed`."""
    overrides: str = ""
    """Releases installed against some package's requirements."""
    moved: bool = False
    """Whether it has the newer dependencies that tests/moved needs."""

    @property
    def importable(self):
        """The libraries that import without a patch."""
        return [
            name for name in self.libraries if name != "torchaudio" or NATIVE_OPS_LOAD.keys() <= self.skipped.keys()
        ]

    def verdict(self, patch_id):
        """What `compatshim verify` must say here, and words from its detail. None if the library is absent."""
        if patch_id.partition(".")[0] not in self.libraries:
            return None, None
        if patch_id in self.skipped:
            return "skipped", self.skipped[patch_id]
        if any(fnmatch(patch_id, pattern) for pattern in self.not_needed.split()):
            return "not-needed", "the reproducer passes"
        return "fixed", "with it: passes"


NO_FORCED_ALIGN = {"torchaudio.forced_align_device_guard": "has no forced_align"}
NO_FLOAT16 = dict.fromkeys(["darts.tft_float16", "pytorch_forecasting.tft_float16"], "no float16 autocast")
NATIVE_OPS_LOAD = {"torchaudio.without_native_ops": "native library loads here"}
BEFORE_THE_MOVES = (
    "*.reload_own_checkpoint *.trust_checkpoints darts.daily_steps gluonts.pandas_frequencies "
    "gluonts.resume_checkpoint qlib.dnn_scheduler qlib.pandas3 torchaudio.removed_api torchaudio.soundfile_fallback"
)
FIXED_IN_NEWEST = (
    "darts.tft_float16 darts.reload_own_checkpoint darts.trust_checkpoints gluonts.reload_own_checkpoint "
    "*.tft_no_future_inputs qlib.joblib_workers qlib.fillna "
    "torchaudio.lfilter_device_guard torchaudio.forced_align_device_guard"
)

STACKS = {
    "founding": Stack(
        "torch==2.0.0 torchaudio==2.0.1 darts==0.32.0 pytorch-forecasting==1.2.0 gluonts[torch]==0.15.1 "
        "lightning==2.1.4 pytorch-lightning==2.1.4 pyqlib==0.9.6 numpy<2 pandas<2.2 setuptools<80 "
        "pyarrow<18 soundfile plotly<6",
        EVERY_LIBRARY,
        BEFORE_THE_MOVES,
        {**NO_FORCED_ALIGN, **NO_FLOAT16, **NATIVE_OPS_LOAD},
    ),
    "pinned": Stack(
        "torch==2.9.1 torchaudio==2.9.1 darts==0.32.0 pytorch-forecasting==1.2.0 gluonts==0.14.3 lightning==2.6.6 "
        "pytorch-lightning==2.6.6 pyqlib==0.9.6 mlflow==3.18.2 numpy<2 pandas==2.2.3 setuptools<80 scikit-learn<1.6 "
        "pyarrow<18 soundfile plotly<6",
        EVERY_LIBRARY,
        "darts.daily_steps gluonts.resume_checkpoint qlib.pandas3 torchaudio.lfilter_device_guard",
        NATIVE_OPS_LOAD,
        moved=True,
    ),
    # This torchaudio is built for another CUDA than this torch, so its native library can't load.
    "pandas3": Stack(
        "torchaudio==2.11.1 darts[torch]==0.48.1 gluonts[torch]==0.17.0 lightning==2.6.6 pyqlib==0.9.7 mlflow==3.18.2 "
        "soundfile plotly<6",
        ["darts", "gluonts", "qlib", "torchaudio"],
        f"{FIXED_IN_NEWEST} qlib.dnn_scheduler",
        {f"torchaudio.{name}_device_guard": "does not load here" for name in ("lfilter", "forced_align", "rnnt_loss")},
        overrides="torch==2.9.1 pandas==3.1.2",
        moved=True,
    ),
    "oldest": Stack(
        "torch==2.0.1 torchaudio==2.0.2 darts==0.24.0 pytorch-forecasting==1.0.0 gluonts[torch]==0.13.9 "
        "lightning==2.0.9 pytorch-lightning==2.0.9 numpy<2 pandas<2.1 scikit-learn<1.4 scipy<1.12 "
        "setuptools<80 pyarrow<18 wrapt==1.14.1 soundfile",
        ["darts", "gluonts", "pytorch_forecasting", "torchaudio"],
        f"{BEFORE_THE_MOVES} gluonts.load_on_cpu gluonts.keep_callbacks",
        {**NO_FORCED_ALIGN, **NO_FLOAT16, **NATIVE_OPS_LOAD},
    ),
    "newest": Stack(
        "torch torchaudio darts[torch] pytorch-forecasting gluonts[torch] lightning pytorch-lightning pyqlib "
        "soundfile plotly<6",
        EVERY_LIBRARY,
        f"{FIXED_IN_NEWEST} darts.daily_steps qlib.pandas3",
        NATIVE_OPS_LOAD,
        moved=True,
    ),
}


def first_proven_on(patch_id):
    """The first stack on which the patch's reproducer must fail without it, and pass with it."""
    return next(name for name, stack in STACKS.items() if stack.verdict(patch_id)[0] == "fixed")


SPEECH = (
    "torch==2.9.1 torchaudio==2.9.1 soundfile pyannote.audio==3.3.2 speechbrain==1.0.3 silero-vad==6.0.0 "
    "DeepFilterNet==0.5.6 huggingface-hub<1 matplotlib requests"
)
TORCHAUDIO_2_8 = "torch==2.8.0 torchaudio==2.8.0 soundfile numpy"
