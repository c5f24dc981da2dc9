from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="Models crash when they look for optional packages, if an installed package has lost its name.",
    cause="They ask for the version of every distribution by name, and a half-removed one has none.",
    change="Leaves such distributions out of the list.",
    workaround="Removing the broken .dist-info folder cures it too.",
    targets=["pytorch_forecasting.utils._dependencies", "pytorch_forecasting.utils._dependencies._dependencies"],
    symbols=[
        "pytorch_forecasting.utils._dependencies._dependencies._get_installed_packages_private",
        "pytorch_forecasting.utils._dependencies._get_installed_packages_private",
    ],
    calls=["BaseModel.from_dataset", "BaseModel.configure_optimizers", "BaseModel.plot_prediction", "Trainer.fit"],
    gates=[Gate(BACKPORTS, fixed="1.5")],
    symptoms=[
        Symptom(
            r"A distribution name is required|KeyError: 'Name'|'NoneType' object",
            frames=["pytorch_forecasting/utils/_dependencies"],
        )
    ],
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/1926",
        "https://github.com/sktime/pytorch-forecasting/issues/1925",
    ],
    kind="crash",
    for_dependencies=True,
)
