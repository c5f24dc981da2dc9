"""darts: neural models, and saving and loading them."""

from darts_data import pair, wave
from steps import QUIET, step

NETWORKS = {
    "NBEATSModel": {"num_stacks": 1, "num_layers": 1, "layer_widths": 4},
    "NHiTSModel": {"num_stacks": 2, "layer_widths": 4},
    "RNNModel": {"model": "LSTM", "hidden_dim": 4, "training_length": 14},
    "BlockRNNModel": {"hidden_dim": 4},
    "TCNModel": {},
    "TransformerModel": {"d_model": 4, "nhead": 2, "dim_feedforward": 4, "num_encoder_layers": 1},
    "TFTModel": {"hidden_size": 4, "add_relative_index": True},
    "DLinearModel": {"kernel_size": 3},
    "NLinearModel": {},
    "TiDEModel": {"hidden_size": 4},
}


def network(name="NLinearModel", **options):
    from darts import models

    defaults = {"n_epochs": 1, "random_state": 0, "work_dir": ".", "pl_trainer_kwargs": dict(QUIET)}
    lengths = {"input_chunk_length": 12, "output_chunk_length": 1 if name == "RNNModel" else 3}
    return getattr(models, name)(**lengths, **{**defaults, **NETWORKS[name], **options})


def _shape_only(forecast):
    """Dropout and sampling draw other numbers on another torch."""
    return len(forecast), forecast.n_samples, abs(forecast.all_values()).max() < 1e6


@step(cases=NETWORKS)
def neural(name):
    forecast = network(name).fit(wave() / 20).predict(4)
    return forecast if "Linear" in name or name == "NBEATSModel" else _shape_only(forecast)


@step()
def likelihood_and_covariates():
    from darts.dataprocessing.transformers import Scaler
    from darts.utils.likelihood_models import GaussianLikelihood

    encoders = {"cyclic": {"future": ["month"]}, "transformer": Scaler()}
    model = network(likelihood=GaussianLikelihood(), normalize=False, add_encoders=encoders)
    model.fit([wave(), wave(shift=1)], past_covariates=[wave(), wave()])
    return _shape_only(model.predict(3, wave(), past_covariates=wave(), num_samples=5))


@step()
def early_stopping_and_scheduler():
    import torch
    from pytorch_lightning.callbacks import EarlyStopping
    from torchmetrics import MeanAbsolutePercentageError

    options = {"lr_scheduler_cls": torch.optim.lr_scheduler.ReduceLROnPlateau, "n_epochs": 2}
    trainer = {**QUIET, "callbacks": [EarlyStopping("val_loss")]}
    model = network(torch_metrics=MeanAbsolutePercentageError(), pl_trainer_kwargs=trainer, **options)
    return model.fit(wave(), val_series=wave(30)).predict(3)


@step()
def multivariate_metrics():
    from torchmetrics import MeanAbsoluteError

    return network("NBEATSModel", torch_metrics=MeanAbsoluteError()).fit(pair(), past_covariates=wave()).predict(3)


@step()
def neural_backtest():
    return network().fit(wave()).historical_forecasts(wave(), start=0.9, forecast_horizon=3, retrain=False)


@step()
def learning_rate():
    return len(network().lr_find(wave(), num_training=4).results["lr"])


@step()
def save_then_load():
    model = network().fit(wave())
    model.save("model.pt")
    return type(model).load("model.pt").predict(3)


@step()
def load_weights():
    network().fit(wave()).save("model.pt")
    other = network()
    other.load_weights("model.pt")
    return other.predict(3, wave())


@step()
def best_checkpoint():
    model = network(model_name="best", save_checkpoints=True).fit(wave(), val_series=wave(30))
    other = network()
    other.load_weights_from_checkpoint("best", ".", best=True)
    return type(model).load_from_checkpoint("best", ".", best=True).predict(3, wave()), other.predict(3, wave())


@step()
def resume():
    model = network(model_name="resumed", save_checkpoints=True).fit(wave(), val_series=wave(30))
    loaded = type(model).load_from_checkpoint("resumed", ".")
    loaded.n_epochs = 2
    return loaded.fit(wave(), val_series=wave(30)).epochs_trained


@step()
def explain_attention():
    from darts.explainability import TFTExplainer

    result = TFTExplainer(network("TFTModel").fit(wave())).explain()
    return result.get_encoder_importance().shape, len(result.get_attention())
