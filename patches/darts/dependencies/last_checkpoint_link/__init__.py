from compatshim import AnyOf, Gate, Library, Patch, Reproducer
from compatshim.kit.dependencies import PYTORCH_LIGHTNING

from ... import DARTS

PATCH = Patch(
    summary=(
        'With Lightning 2.1, the "last" checkpoint of save_checkpoints=True is that of the best epoch. Without a '
        "validation series it is a link to a deleted file."
    ),
    cause=(
        "Lightning links it to whichever file it wrote last, however old that is. So load_from_checkpoint(best=False) "
        "goes back in time, or finds nothing."
    ),
    change="Has darts' own callback write a file, unless it has just saved a best one. Other callbacks are untouched.",
    workaround="Delete your second ModelCheckpoint, or the call of save. If either stays, it does no harm.",
    targets=["darts.models.forecasting.torch_forecasting_model"],
    symbols=["ModelCheckpoint._save_topk_checkpoint"],
    calls=["TorchForecastingModel.fit", "TorchForecastingModel.fit_from_dataset"],
    gates=[
        Gate(DARTS, fixed="0.48"),
        Gate(PYTORCH_LIGHTNING, since="2.1", fixed="2.2"),
        # Before 2.1.3, Lightning takes a newer fsspec's local disk for a remote one, and so makes no links.
        AnyOf(Gate(PYTORCH_LIGHTNING, since="2.1.3"), Gate(Library("fsspec"), fixed="2023.10")),
    ],
    reproducer=Reproducer(fails_with=["the last checkpoint leads to"], may_skip=["needs symbolic links"]),
    kind="silent",
)
