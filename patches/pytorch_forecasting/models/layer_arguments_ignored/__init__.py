from compatshim import Gate, Patch, Reproducer, Target

from ... import PYTORCH_FORECASTING

_NBEATS = ["nbeats", "nbeats._nbeats", "nbeats._nbeatskan"]

PATCH = Patch(
    summary="NHiTS ignores n_layers, or before 1.4 crashes on more than 2. NBeats and NBeatsKAN ignore sharing.",
    cause="Both are documented and stored, but NHiTS always makes two widths, and each N-BEATS block is made anew.",
    change=(
        "Gives NHiTS that many layers, and its checkpoint then loads only with the patch. Shares a stack's weights if "
        "you pass sharing to from_dataset. Old weights get the old layers back."
    ),
    workaround="Retrain, or delete the argument to keep the network that you had.",
    targets=[
        "pytorch_forecasting.models.nhits.sub_modules",
        *(Target(f"pytorch_forecasting.models.{name}", "apply_to_nbeats") for name in _NBEATS),
    ],
    symbols=[
        "NBeats*._load_from_state_dict",
        "NBeats*.from_dataset",
        "NHiTSBlock.__init__",
        "NHiTSBlock._load_from_state_dict",
        "NHiTSBlock._save_to_state_dict",
    ],
    calls=["NHiTS", "NHiTS.from_dataset", "NBeats.from_dataset"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"sharing leaves \d+ of \d+ weights"]),
    kind="silent",
    changes_weights=True,
)
