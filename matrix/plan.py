"""Which releases the sweep installs, and which patches it verifies on each."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from support import backport_trials

TODAY = "2026-12-24"
BEFORE_PANDAS_3 = "2025-12-01"


class Cell(NamedTuple):
    packages: str
    """Requirements. They also name the cell in the results."""
    day: str
    """Dependencies are resolved as they stood on this day."""
    patches: str
    """Ids or globs."""
    overrides: str = ""
    """Releases installed against some package's requirements, as pip does for a user who insists."""

    @property
    def name(self):
        return f"{self.packages} {self.overrides}".strip()

    @property
    def python(self):
        return "3.10" if "" < self.day < "2023-10" or "pytorch-forecasting==1.0" in self.packages else "3.11"


# The last release of each minor version, and its date.
RELEASES = {
    "darts": """0.24.0@2023-04-12 0.25.0@2023-08-05 0.26.0@2023-09-16 0.27.2@2024-01-21 0.28.0@2024-03-05
        0.29.0@2024-04-17 0.30.0@2024-06-19 0.31.0@2024-10-13 0.32.0@2024-12-21 0.33.0@2025-02-14 0.34.0@2025-03-09
        0.35.0@2025-04-18 0.36.0@2025-06-29 0.37.1@2025-08-18 0.38.0@2025-10-03 0.39.0@2025-11-23 0.40.0@2025-12-23
        0.41.0@2026-02-10 0.42.1@2026-03-07 0.43.0@2026-03-23 0.44.1@2026-05-05 0.45.0@2026-06-19 0.46.1@2026-07-20
        0.47.0@2026-09-04 0.48.1@2026-10-16""",
    "gluonts": "0.13.9@2023-12-07 0.14.4@2024-02-02 0.15.1@2024-06-03 0.16.3@2026-06-29 0.17.0@2026-07-31",
    "pytorch_forecasting": """1.0.0@2023-04-10 1.1.1@2024-09-09 1.2.0@2024-11-19 1.3.0@2025-02-06 1.4.0@2025-06-14
        1.5.0@2025-10-10 1.6.1@2026-01-23 1.7.0@2026-04-05 1.8.0@2026-06-24""",
    "qlib": "0.9.5@2024-05-24 0.9.6@2024-12-23 0.9.7@2025-08-15",
    "torchaudio": """2.0.2@2023-05-08 2.1.2@2023-12-14 2.2.2@2024-03-27 2.3.1@2024-06-05 2.4.1@2024-09-04
        2.5.1@2024-10-29 2.6.0@2025-01-29 2.7.1@2025-06-04 2.8.0@2025-08-06 2.9.1@2025-11-12 2.10.0@2026-01-21
        2.11.1@2026-10-28""",
}
NEWEST = {
    "darts": "darts[torch]",
    "gluonts": "gluonts[torch]",
    "pytorch_forecasting": "pytorch-forecasting",
    "qlib": "pyqlib torch",
    "torchaudio": "torchaudio torch soundfile numpy",
}
ON_EVERY_MINOR = {
    "darts": "darts.transformer_ddp",
    "gluonts": "gluonts.predictor_device",
    "pytorch_forecasting": "pytorch_forecasting.global_embeddings",
    "qlib": "qlib.*",
    "torchaudio": "torchaudio.*",
}
FROM_DARTS_0_25 = "darts.backtest_parameters_by_component darts.backtest_relative_position darts.instance_norm_spread"
BESIDE_A_BOUND = {
    "darts==0.25.0": f"{FROM_DARTS_0_25} darts.ensemble_ignores_series",
    "darts==0.27.2": "darts.slice_frequency",
    "darts==0.35.0": "darts.negative_list_integer_index",
    "darts==0.36.0": "darts.negative_list_integer_index",
    "darts==0.44.1": "darts.tft_float16",
    "darts==0.45.0": "darts.tft_float16",
    "darts==0.47.0": "darts.roll_size_future_covariates darts.static_series_as_objects",
    "gluonts==0.14.4": "gluonts.keep_callbacks gluonts.load_on_cpu gluonts.loss_module gluonts.iqn_location_ignored",
    "gluonts==0.15.1": "gluonts.loss_module gluonts.iqn_location_ignored",
    "gluonts==0.16.3": "gluonts.resume_checkpoint",
    "pytorch_forecasting==1.2.0": "*.tft_no_future_inputs",
    "pytorch_forecasting==1.3.0": "*.tft_no_future_inputs",
}
# On these releases' dates, the resolver would fall back to a years-old dependency that does not work.
FLOORS = {"darts==0.37.1": "torch>=2.7", "darts==0.41.0": "numba>=0.59"}


def requirements(library, version):
    first, *others = NEWEST[library].split()
    if library == "darts" and version < "0.41":  # until then, `darts` also brought every optional model's packages
        first = "u8darts[torch]"
    return " ".join([f"{first}=={version}", *others, *FLOORS.get(f"{library}=={version}", "").split()])


def _releases_of_their_own_date():
    for library, listing in RELEASES.items():
        releases = [release.split("@") for release in listing.split()]
        for index, (version, day) in enumerate(releases):
            newest = index == len(releases) - 1
            extra = BESIDE_A_BOUND.get(f"{library}=={version}", "")
            patches = f"{library}.*" if newest or index == 0 else f"{ON_EVERY_MINOR[library]} {extra}"
            day = TODAY if newest else str(date.fromisoformat(day) + timedelta(days=3))
            yield Cell(requirements(library, version), day, patches)


OLD_NUMERICS = "numpy<2 pandas<2.2 scikit-learn<1.4 scipy<1.12 setuptools<80"
LOADING = "reload_own_checkpoint", "trust_checkpoints", "load_own_files"


def _loading(*libraries):
    return " ".join(f"{library}.{name}*" for library in libraries for name in LOADING)


def _lightning(version):
    return f"lightning=={version} pytorch-lightning=={version}"


def _loading_bounds():
    forecasters = "u8darts[torch]==0.33.0 pytorch-forecasting==1.3.0 gluonts==0.16.2"
    for torch, lightning in [("2.5.1", "2.6.0"), *(("2.6.0", each) for each in ("2.3.3", "2.4.0", "2.5.6", "2.6.0"))]:
        common = f"torch=={torch} {_lightning(lightning)} {OLD_NUMERICS}"
        yield Cell(f"{forecasters} {common}", BEFORE_PANDAS_3, _loading("darts", "gluonts", "pytorch_forecasting"))
        yield Cell(f"gluonts==0.13.9 pydantic<2 {common}", BEFORE_PANDAS_3, _loading("gluonts"))
    torch = f"torch==2.6.0 {OLD_NUMERICS}"
    for version in ("0.32.0", "0.33.0"):
        yield Cell(
            f"u8darts[torch]=={version} {_lightning('2.5.6')} {torch}", BEFORE_PANDAS_3, "darts.trust* darts.load_own*"
        )
    yield Cell(
        f"u8darts[torch]==0.24.0 {_lightning('2.6.0')} {torch}", BEFORE_PANDAS_3, f"{_loading('darts')} darts.tft*"
    )
    yield Cell(
        f"pytorch-forecasting==1.0.0 {_lightning('2.6.0')} {torch}", BEFORE_PANDAS_3, _loading("pytorch_forecasting")
    )
    for version in ("0.13.9", "0.14.4"):  # which of the two Lightning packages each uses
        yield Cell(
            f"gluonts=={version} pydantic<2 lightning==2.6.0 pytorch-lightning==2.5.6 {torch}",
            BEFORE_PANDAS_3,
            _loading("gluonts"),
        )
    newer = f"torch==2.9.1 {_lightning('2.6.6')}"
    yield Cell("darts[torch]==0.45.0 gluonts==0.16.3", TODAY, _loading("darts", "gluonts"), newer)
    yield Cell("darts[torch]==0.46.0 gluonts==0.17.0", TODAY, _loading("darts", "gluonts"), newer)
    for version, (late, overrides) in [("1.6.0", backport_trials.LATE), ("1.6.1", backport_trials.OLDER_LIGHTNING)]:
        yield Cell(f"pytorch-forecasting=={version}", late, "pytorch_forecasting.load_on_older_lightning", overrides)


def _darts_bounds():
    for darts, pandas in [("0.27.2", "3.1.0"), ("0.28.0", "3.1.0"), ("0.40.0", "3.0.6"), ("0.40.0", "3.1.0")]:
        yield Cell(f"u8darts=={darts} pandas=={pandas}", TODAY, "darts.daily_steps")
    for xgboost in ("2.0.3", "2.1.0"):
        early, overrides = backport_trials.EARLY
        yield Cell(f"u8darts[torch]==0.30.0 xgboost=={xgboost}", early, "darts.xgboost_likelihood_outputs", overrides)
    for sklearn in ("1.6.1", "1.7.0"):
        pins = backport_trials.EARLY[1].replace("scikit-learn==1.3.2", f"scikit-learn=={sklearn}")
        packages = f"u8darts[torch]==0.30.0 xgboost==3.0.0 scikit-learn=={sklearn}"
        yield Cell(packages, backport_trials.EARLY[0], "darts.xgboost_likelihood_outputs", pins)
    lightgbm = "darts.categorical_name_within darts.categorical_static_by_component"
    yield Cell(f"u8darts==0.24.0 lightgbm {OLD_NUMERICS}", BEFORE_PANDAS_3, lightgbm)
    for darts in ("0.34.0", "0.35.0"):
        yield Cell(f"u8darts=={darts} lightgbm pandas<3", BEFORE_PANDAS_3, lightgbm)
    yield Cell("darts==0.48.1 lightgbm", TODAY, lightgbm)
    late, pins = backport_trials.LATE
    for xgboost, shap in [("3.0.5", "0.45.0"), *(("3.1.0", each) for each in ("0.45.0", "0.49.1", "0.50.0"))]:
        numpy = "numpy<2" if shap < "0.50" else "numpy>=2"
        yield Cell(f"u8darts==0.36.0 xgboost=={xgboost} shap=={shap} {numpy} pandas<3", late, "darts.shap_xgboost")
    yield Cell("darts==0.48.1 xgboost==3.1.0 shap==0.49.1", late, "darts.shap_xgboost")
    for darts, lightning in [("0.47.0", "2.0.9"), ("0.47.0", "2.1.4"), ("0.47.0", "2.2.0"), ("0.48.1", "2.1.4")]:
        older = pins.replace("lightning==2.6.6", f"lightning=={lightning}")
        yield Cell(f"darts[torch]=={darts} setuptools<82", late, "darts.last_checkpoint_link", older)
    for fsspec in ("2023.9.2", "2023.10.0"):
        older = f"{pins.replace('lightning==2.6.6', 'lightning==2.1.2')} fsspec=={fsspec}"
        yield Cell("darts[torch]==0.47.0 setuptools<82", late, "darts.last_checkpoint_link", older)


def _gluonts_bounds():
    for version in ("0.13.9", "0.14.3"):
        for pandas in ("2.1.4", "2.2.0"):
            yield Cell(
                f"gluonts=={version} pandas=={pandas} pydantic<2 numpy<2", BEFORE_PANDAS_3, "gluonts.pandas_frequencies"
            )
    for version in ("0.14.0", "0.15.1"):
        yield Cell(
            f"gluonts=={version} pandas==2.2.0 pydantic<2 numpy<2", BEFORE_PANDAS_3, "gluonts.dataset_prediction_length"
        )
    for gluonts in ("0.13.9 pydantic<2", "0.17.0"):
        packages = f"gluonts=={gluonts} statsmodels xgboost scikit-learn numpy<2 pandas<2.2"
        yield Cell(packages, TODAY, "*.naive2_seasonality *.rotbaum_failed_fit")
    for pandas in ("2.3.3", "3.0.0"):
        yield Cell("gluonts==0.16.3", TODAY, "gluonts.dataset_prediction_length", f"pandas=={pandas}")


def _pytorch_forecasting_bounds():
    for pandas in ("2.1.4", "2.2.0"):
        pins = backport_trials.EARLY[1].replace("pandas==2.1.4", f"pandas=={pandas}")
        yield Cell("pytorch-forecasting==1.2.0", backport_trials.EARLY[0], "*.scales_in_sorted_order", pins)


def _qlib_bounds():
    for pandas, mlflow in [("2.3.3", "3.12.2"), ("3.0.0", "3.13.0")]:
        for qlib in ("0.9.6", "0.9.7"):
            yield Cell(
                f"pyqlib=={qlib} setuptools<80",
                TODAY,
                "qlib.pandas3 qlib.mlflow* qlib.fillna",
                f"pandas=={pandas} mlflow=={mlflow}",
            )
    for pandas in ("1.5.3", "2.0.3"):
        patches = "qlib.fillna qlib.alpha_labels qlib.hf_signal_test qlib.added_group_level"
        yield Cell(f"pyqlib==0.9.6 pandas=={pandas} numpy<2 setuptools<80", "2024-12-26", patches)
    for pandas in ("2.1.4", "2.2.0"):
        yield Cell(
            f"pyqlib==0.9.7 pandas=={pandas} numpy<2 setuptools<80", "2025-08-18", "qlib.month_end_on_old_pandas"
        )
    yield Cell("pyqlib[analysis]==0.9.7 pandas<3", TODAY, "qlib.group_return_drops_worst")
    for qlib, joblib in [("0.9.6", "1.4.2"), ("0.9.6", "1.5.0"), ("0.9.7", "1.5.0")]:
        yield Cell(f"pyqlib=={qlib} joblib=={joblib} setuptools<80", TODAY, "qlib.joblib_workers")
    for qlib, torch in [
        ("0.9.6", "2.6.0"),
        ("0.9.6", "2.7.1"),
        ("0.9.7", "2.7.1"),
        ("0.9.7", "2.9.1"),
        ("0.9.7", "2.10.0"),
    ]:
        released = {"2.6.0": BEFORE_PANDAS_3, "2.7.1": "2025-08-18"}.get(torch, "2026-01-24")
        yield Cell(f"pyqlib=={qlib} torch=={torch} setuptools<80", released, "qlib.dnn_scheduler")


def _torchaudio_bounds():
    yield Cell(requirements("torchaudio", "2.0.1"), "2023-05-11", "*.wavlm_no_grad *.ctc_decoder_lm_freed")
    yield Cell(requirements("torchaudio", "2.11.0"), "2026-03-26", "torchaudio.*script* *.resample_traced_length")
    for audio in ("2.0.2", "2.8.0", "2.11.1"):  # builds whose native library can't load beside this torch
        yield Cell(f"torchaudio=={audio} numpy", TODAY, "torchaudio.without_native_ops", "torch==2.9.1")
    for audio, codec in [("2.9.1", "0.8.1"), ("2.11.1", "1.0.0")]:  # without FFmpeg, neither can load
        yield Cell(f"{requirements('torchaudio', audio)} torchcodec=={codec}", TODAY, "torchaudio.soundfile_fallback")
    for audio, codec in [("2.9.1", "torchcodec==0.9.1"), ("2.11.1", "torchcodec")]:  # these need FFmpeg
        yield Cell(f"{requirements('torchaudio', audio)} {codec}", TODAY, "torchaudio.save_integers")
    yield Cell("torchaudio==2.0.2+cpu", "2023-05-11", "torchaudio.*_guard")


def _dependency_bounds():
    yield from _loading_bounds()
    yield from _darts_bounds()
    yield from _gluonts_bounds()
    yield from _pytorch_forecasting_bounds()
    yield from _qlib_bounds()
    yield from _torchaudio_bounds()


def _backports():
    for trial in sorted(backport_trials.sweep(), key=lambda trial: trial.era):
        packages, day, overrides = trial.environment
        yield Cell(packages, day, " ".join(trial.patches), overrides)


CELLS = [*sorted([*_releases_of_their_own_date(), *_dependency_bounds()], key=lambda cell: cell.day), *_backports()]
