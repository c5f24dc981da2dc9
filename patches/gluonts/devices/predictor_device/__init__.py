from compatshim import Gate, Patch, Reproducer, Symptom

from ... import GLUONTS

PATCH = Patch(
    summary="After training on the CPU the predictor lands on the GPU, and there is no way to say otherwise.",
    cause="Every torch estimator's create_predictor picks the GPU whenever there is one.",
    change=(
        'Adds device (default "auto") to create_predictor, and predictor_device to train, train_model and '
        "train_from, on your own estimators too. The predictor is built on that device, not moved to it."
    ),
    targets=["gluonts.torch.model.estimator"],
    symbols=[
        "DLinearEstimator.create_predictor",
        "DeepAREstimator.create_predictor",
        "ITransformerEstimator.create_predictor",
        "LagTSTEstimator.create_predictor",
        "PatchTSTEstimator.create_predictor",
        "PyTorchLightningEstimator.create_predictor",
        "SimpleFeedForwardEstimator.create_predictor",
        "TemporalFusionTransformerEstimator.create_predictor",
        "TiDEEstimator.create_predictor",
        "WaveNetEstimator.create_predictor",
        "PyTorchLightningEstimator.__init_subclass__",
        "PyTorchLightningEstimator.train",
        "PyTorchLightningEstimator.train_from",
        "PyTorchLightningEstimator.train_model",
        "PyTorchPredictor.__init__",
        "Trainer.fit",
        "lightning.pytorch.core.module._load_from_checkpoint",
        "pytorch_lightning.core.module._load_from_checkpoint",
    ],
    calls=[
        "PyTorchLightningEstimator.create_predictor",
        "PyTorchLightningEstimator.train",
        "PyTorchLightningEstimator.train_model",
        "PyTorchLightningEstimator.train_from",
    ],
    gates=[Gate(GLUONTS)],
    symptoms=[Symptom(r"create_predictor\(\) got an unexpected keyword argument 'device'")],
    upstream=["https://github.com/awslabs/gluonts/issues/3208"],
    reproducer=Reproducer(
        needs=["gluonts.reload_own_checkpoint"],
        simulated_gpus=2,
        fails_with=[r"asked for a predictor on the CPU, but it is on cuda"],
    ),
    workaround=(
        "Delete predictor.to(device), or your own create_predictor, and pass the new argument. If it stays, it does "
        "no harm."
    ),
    kind="crash",
)
