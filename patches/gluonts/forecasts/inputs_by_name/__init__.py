from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "TemporalFusionTransformer with past_feat_dynamic_real trains, and then fails to predict. A custom network "
        "can get its inputs mixed up."
    ),
    cause=(
        "The forecast generators pass the inputs by position, so one that is absent shifts the rest. In 0.14, only "
        "DistributionForecastGenerator does."
    ),
    change="Passes them by name, where the network's parameters have those names and the positions don't match.",
    workaround="Delete dummy features that only fill the gap, and retrain. If they stay, they do no harm.",
    targets=["gluonts.model.forecast_generator"],
    symbols=["DistributionForecastGenerator.__call__"],
    calls=["PyTorchPredictor.predict", "make_evaluation_predictions"],
    gates=[Gate(BACKPORTS, fixed="0.15.1")],
    symptoms=[
        Symptom(
            r"linear\(\): argument 'input' \(position 1\) must be Tensor, not NoneType",
            frames=["gluonts/torch/model/tft/"],
        )
    ],
    upstream=["https://github.com/awslabs/gluonts/issues/3185", "https://github.com/awslabs/gluonts/pull/3186"],
    reproducer=Reproducer(fails_with=["an input went to the wrong parameter"]),
    kind="silent",
)
