from compatshim import Gate, Patch, Reproducer

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        "With several targets and a distribution loss, all get the last one's transformation: sales of 1000 are "
        "forecast as 7."
    ),
    cause=(
        "The targets share one loss object, which remembers the transformation. The same target alone is forecast in "
        "its own units."
    ),
    change=(
        "Gives each target its own loss, if their transformations differ. Such a model loads only with the patch. Old "
        "weights get the shared loss back."
    ),
    workaround="Retrain. A MultiLoss of separate losses may stay.",
    targets=BASE_MODEL_MODULES,
    symbols=["BaseModel.from_dataset", "BaseModel._load_from_state_dict", "BaseModel._save_to_state_dict"],
    calls=["BaseModel.from_dataset", "DeepAR.from_dataset"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"sales near 1000 are forecast as"]),
    kind="silent",
    changes_weights=True,
)
