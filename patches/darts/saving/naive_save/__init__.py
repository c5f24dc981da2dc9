from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "GlobalNaiveAggregate, GlobalNaiveDrift and GlobalNaiveSeasonal can't be saved until they have made a forecast."
    ),
    cause="Their fit trains nothing, so the trainer that writes the checkpoint has never seen the network.",
    change="Attaches the network to the trainer before saving.",
    workaround="Delete the predict before save. If it stays, it does no harm.",
    targets=["darts.models.forecasting.global_baseline_models"],
    symbols=["_GlobalNaiveModel.save"],
    calls=["GlobalNaiveAggregate.save", "GlobalNaiveDrift.save", "GlobalNaiveSeasonal.save"],
    gates=[Gate(BACKPORTS, since="0.28", fixed="0.38")],
    upstream=["https://github.com/unit8co/darts/pull/2895"],
    symptoms=[
        Symptom(
            r"Saving a checkpoint is only possible if a model is attached to the Trainer",
            frames=["darts/models/forecasting/torch_forecasting_model.py"],
        )
    ],
    kind="crash",
)
