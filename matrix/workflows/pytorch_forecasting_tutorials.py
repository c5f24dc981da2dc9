"""pytorch-forecasting: datasets, each model, its plots, tuning and checkpoints."""

import numpy as np
import pandas as pd
from steps import QUIET, step

SHARED = {"time_idx": "t", "group_ids": ["shop"], "max_encoder_length": 8, "max_prediction_length": 3}
MODELS = {
    "TemporalFusionTransformer": {"hidden_size": 4, "hidden_continuous_size": 2, "dropout": 0.0},
    "DeepAR": {"hidden_size": 4},
    "RecurrentNetwork": {"hidden_size": 4},
    "NBeats": {"widths": [4, 4]},
    "NHiTS": {"hidden_size": 4},
    "DecoderMLP": {"hidden_size": 4},
}


def sales():
    rows = [(f"s{shop}", t, str(t % 4), 5.0 + shop + np.sin(t), np.cos(t)) for shop in range(3) for t in range(24)]
    return pd.DataFrame(rows, columns=["shop", "t", "season", "y", "price"]).astype({"season": "category"})


def dataset(plain=False, **options):
    from pytorch_forecasting import GroupNormalizer, TimeSeriesDataSet

    covariates = {
        "static_categoricals": ["shop"],
        "time_varying_known_categoricals": ["season"],
        "time_varying_known_reals": ["price"],
        "target_normalizer": GroupNormalizer(groups=["shop"], transformation="softplus"),
        "add_target_scales": True,
    }
    defaults = {"target": "y", "time_varying_unknown_reals": ["y"], **SHARED, **({} if plain else covariates)}
    return TimeSeriesDataSet(sales(), **{**defaults, **options})


def untrained(name="TemporalFusionTransformer", **options):
    import pytorch_forecasting
    import torch

    data = dataset(plain=name == "NBeats")
    torch.manual_seed(0)
    model = getattr(pytorch_forecasting, name).from_dataset(data, optimizer="adam", **MODELS[name], **options)
    validation = data.from_dataset(data, sales(), predict=True, stop_randomization=True)
    return model, data.to_dataloader(False, 32), validation.to_dataloader(False, 32)


def trained(name="TemporalFusionTransformer", **options):
    from lightning.pytorch import Trainer

    (model, training, validation), trainer = untrained(name, **options), Trainer(max_epochs=1, **QUIET)
    trainer.fit(model, training, validation)
    return model, trainer, validation


def predict(model, data, **options):
    return model.predict(data, trainer_kwargs=dict(QUIET), **options)


@step(cases=["GroupNormalizer", "EncoderNormalizer", "TorchNormalizer"])
def normalizer(name):
    from pytorch_forecasting import data

    batch, _ = next(iter(dataset(target_normalizer=getattr(data, name)()).to_dataloader(False, 4)))
    return batch["encoder_cont"], batch["target_scale"]


@step()
def lags_and_gaps():
    data = dataset(lags={"y": [2]}, min_encoder_length=4, allow_missing_timesteps=True, add_relative_time_idx=True)
    return data[0][0]["x_cont"], len(data.filter(lambda rows: rows.shop == "s1"))


@step()
def several_targets():
    data = dataset(plain=True, target=["y", "price"], time_varying_unknown_reals=["y", "price"])
    return next(iter(data.to_dataloader(False, 4, batch_sampler="synchronized")))[1][0][0].shape


@step()
def generated_data():
    from pytorch_forecasting.data.examples import generate_ar_data

    return generate_ar_data(timesteps=5, n_series=2)["value"]


@step()
def baseline():
    from pytorch_forecasting import MAE, Baseline

    found = predict(Baseline(), untrained()[2], return_y=True)
    return MAE()(found.output, found.y)


@step(cases=MODELS)
def fit_and_predict(name):
    model, _, validation = trained(name)
    found = predict(model, validation, return_index=True)
    return found.output if name == "TemporalFusionTransformer" else found.output.shape, found.index["t"]


@step(cases=MODELS)
def best_checkpoint(name):
    model, trainer, validation = trained(name)
    found = predict(type(model).load_from_checkpoint(trainer.checkpoint_callback.best_model_path), validation)
    return found if name == "TemporalFusionTransformer" else found.shape


@step()
def test_the_best():
    model, trainer, validation = trained()
    return trainer.test(model, validation, ckpt_path="best", verbose=False)[0]["test_loss"]


@step()
def resume():
    from lightning.pytorch import Trainer

    path = trained()[1].checkpoint_callback.best_model_path
    trainer = Trainer(max_epochs=2, **QUIET)
    trainer.fit(*untrained(), ckpt_path=path)
    return trainer.global_step


@step()
def dataset_file():
    dataset().save("dataset.pt")
    return type(dataset()).load("dataset.pt")[0][0]["x_cont"]


@step()
def learning_rate():
    from lightning.pytorch import Trainer
    from lightning.pytorch.tuner import Tuner

    return len(Tuner(Trainer(max_epochs=2, **QUIET)).lr_find(*untrained(), num_training=4).results["lr"])


@step()
def new_rows_and_quantiles():
    return predict(trained()[0], sales()[lambda rows: rows.t >= 13], mode="quantiles")


@step()
def dependency():
    model, _, validation = trained()
    options = {"mode": "dataframe", "trainer_kwargs": dict(QUIET)}
    return model.predict_dependency(validation.dataset, "price", [0.0, 1.0], **options)["normalized_prediction"]


@step("matplotlib", cases=["TemporalFusionTransformer", "DeepAR", "NBeats", "NHiTS"])
def plots(name):
    model, _, validation = trained(name)
    raw = predict(model, validation, mode="raw", return_x=True, **({"n_samples": 5} if name == "DeepAR" else {}))
    model.plot_prediction(raw.x, raw.output, idx=0, add_loss_to_title=True)
    if name == "TemporalFusionTransformer":
        model.plot_interpretation(model.interpret_output(raw.output, reduction="sum"))
        point = predict(model, validation, return_x=True)
        model.plot_prediction_actual_by_variable(model.calculate_prediction_actual_by_variable(point.x, point.output))
    elif name != "DeepAR":
        model.plot_interpretation(raw.x, raw.output, idx=0)


@step("matplotlib tensorboard")
def tensorboard():
    from lightning.pytorch import Trainer
    from lightning.pytorch.loggers import TensorBoardLogger

    trainer = Trainer(max_epochs=1, **{**QUIET, "logger": TensorBoardLogger("logs")})
    trainer.fit(*untrained(log_interval=5))
    return trainer.global_step


@step(cases=["NormalDistributionLoss", "MultivariateNormalDistributionLoss"])
def distribution(name):
    from pytorch_forecasting import metrics

    model, _, validation = trained("DeepAR", loss=getattr(metrics, name)())
    return predict(model, validation, mode="quantiles").shape


@step()
def default_optimizer():
    from lightning.pytorch import Trainer
    from pytorch_forecasting import TemporalFusionTransformer

    trainer = Trainer(max_epochs=1, **QUIET)
    trainer.fit(TemporalFusionTransformer.from_dataset(dataset(), hidden_size=4), *untrained()[1:])
    return trainer.global_step
