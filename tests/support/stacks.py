"""The sets of releases that the patches are tested on. Read by the noxfile and by the tests."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from support import backport_trials

EVERY_LIBRARY = ["darts", "gluonts", "pytorch_forecasting", "qlib", "torchaudio"]


class Stack(NamedTuple):
    packages: str
    libraries: list[str] = EVERY_LIBRARY
    overrides: str = ""
    """Releases installed against some package's requirements."""
    broken: str = ""
    """A library that can't even be imported without an opt-in patch."""
    workflows: str = ""
    """Releases whose workflows it runs. Such a stack leaves their dependencies free, and runs few other test files."""
    day: str = ""
    """Dependencies are resolved as they stood on this day."""
    resolves_to: str = ""
    """What some packages that it leaves free come to. It only helps to choose a stack for a patch."""
    only: Sequence[str] = ()
    """The backports that it is for. It tests no other patch."""

    @property
    def importable(self):
        return [name for name in self.libraries if name != self.broken]


STACKS = {
    # Tests compare with unpatched runs, which import Lightning before 2.4 only with setuptools<82.
    "torch2.0": Stack(
        "torch==2.0.0 torchaudio==2.0.1 darts==0.32.0 pytorch-forecasting==1.2.0 gluonts[torch]==0.15.1 "
        "lightning==2.1.4 pytorch-lightning==2.1.4 pyqlib==0.9.6 numpy<2 pandas<2.2 setuptools<82 "
        "pyarrow<26 soundfile plotly",
        resolves_to="numpy==1.26 pandas==2.1 scikit-learn==1.5 setuptools==81 statsmodels==0.15 xgboost==3.2",
    ),
    "pinned": Stack(
        "torch==2.9.1 torchaudio==2.9.1 darts==0.32.0 pytorch-forecasting==1.2.0 gluonts==0.14.3 lightning==2.6.6 "
        "pytorch-lightning==2.6.6 pyqlib==0.9.6 mlflow==3.18.2 numpy<2 pandas==2.2.3 "
        "pyarrow<26 soundfile plotly catboost",
        resolves_to="numpy==1.26 scikit-learn==1.5",
    ),
    # This torchaudio is built for another CUDA than this torch, so its native library can't load.
    "pandas3": Stack(
        "torchaudio==2.11.1 darts[torch]==0.48.1 gluonts[torch]==0.17.0 lightning==2.6.6 pyqlib==0.9.7 mlflow==3.18.2 "
        "soundfile plotly seaborn catboost xgboost-cpu",
        ["darts", "gluonts", "qlib", "torchaudio"],
        overrides="torch==2.9.1 pandas==3.1.2",
        broken="torchaudio",
        resolves_to="numpy==2.4 seaborn==0.13",
    ),
    # torch is that of `pinned` in these two, which spares a download of some GB. `make grid` leaves it free too.
    "old-on-numpy2": Stack(
        "torch==2.9.1 darts==0.27.2 lightgbm pyqlib[analysis]==0.9.6 statsmodels",
        ["darts", "qlib"],
        workflows="darts-0.27.2 qlib-0.9.6",
        resolves_to="pandas==3.1 pytorch-lightning==2.1 scikit-learn==1.9 setuptools==84",
    ),
    "old-on-numpy1": Stack(
        "torch==2.9.1 darts==0.27.1 gluonts[torch]==0.14.4 pytorch-forecasting==1.1.1 matplotlib tensorboard",
        ["darts", "gluonts", "pytorch_forecasting"],
        workflows="gluonts-0.14.4 pytorch_forecasting-1.1.1",
        resolves_to="lightning==2.1 scikit-learn==1.9 setuptools==84 tbats==1.1",
    ),
    # Unpatched, as the tests also run it, this darts imports only with scikit-learn<1.4.
    "oldest": Stack(
        "torch==2.0.1 torchaudio==2.0.2 darts==0.24.0 pytorch-forecasting==1.0.0 gluonts[torch]==0.13.9 "
        "lightning==2.0.9 pytorch-lightning==2.0.9 numpy<2 pandas<2.1 scipy<1.12 scikit-learn<1.4 "
        "setuptools<82 pyarrow<26 wrapt==1.14.1 soundfile",
        ["darts", "gluonts", "pytorch_forecasting", "torchaudio"],
    ),
    "newest": Stack(
        "torch torchaudio darts[torch] pytorch-forecasting gluonts[torch] lightning pytorch-lightning pyqlib "
        "soundfile plotly seaborn xgboost-cpu",
    ),
}


def _releases_in(*names):
    pins = (each.partition("==") for name in names for each in STACKS[name].packages.split())
    modules = {"pyqlib": "qlib", "pytorch-forecasting": "pytorch_forecasting"}
    return [(modules.get(name, name.partition("[")[0]), release) for name, _, release in pins]


def _for_backports():
    before_backports = backport_trials.Trial("darts", "0.26.0", ["darts.slice_frequency"])
    for trial in before_backports, *backport_trials.cover(_releases_in("torch2.0", "pinned", "pandas3")):
        packages, day, overrides = trial.environment
        yield (
            f"{trial.library}-{trial.release}",
            Stack(packages, [trial.library], overrides, day=day, only=trial.patches),
        )


FOR_BACKPORTS = {
    **dict(_for_backports()),
    "qlib-on-pandas2.1": Stack(
        "pyqlib==0.9.7 pandas==2.1.4 numpy<2 torch==2.9.1", ["qlib"], only=["qlib.month_end_on_old_pandas"]
    ),
    # It needs FFmpeg too. With torchcodec in `pinned`, nothing there would fall back to soundfile.
    "torchcodec": Stack(
        "torch==2.9.1 torchaudio==2.9.1 torchcodec==0.9.1 numpy", ["torchaudio"], only=["torchaudio.save_integers"]
    ),
    # On `pandas3` this release's native library can't load, and `newest` has no TorchScript.
    "torchscript": Stack(
        "torch==2.11.0 torchaudio==2.11.0 soundfile numpy", ["torchaudio"], only=["torchaudio.scripted_gradients_lost"]
    ),
}
"""For the bugs that the stacks above don't have. They take turns in one environment."""
STACKS.update(FOR_BACKPORTS)

SPEECH = (
    "torch==2.9.1 torchaudio==2.9.1 soundfile pyannote.audio==3.3.2 speechbrain==1.0.3 silero-vad==6.0.0 "
    "DeepFilterNet==0.5.6 huggingface-hub<1 matplotlib requests"
)
TORCHAUDIO_2_8 = "torch==2.8.0 torchaudio==2.8.0 soundfile numpy"
