"""Trains one seeded model on one device, saves it and forecasts; or loads a saved one and forecasts.

Usage: seeded_run.py LIBRARY FOLDER [FOLDER_TO_LOAD]. It imports nothing of compatshim itself.
"""

import importlib
import os
import pickle
import sys
from pathlib import Path

os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"  # these files are the script's own
library, folder, *other = sys.argv[1], *map(Path, sys.argv[2:])
np, pd, torch = map(importlib.import_module, ("numpy", "pandas", "torch"))
QUIET = {"accelerator": "cpu", "logger": False, "enable_progress_bar": False, "enable_model_summary": False}
WAVE = (np.sin(np.arange(60) / 3) + 2).astype("float32")


def seed():
    np.random.seed(0)
    torch.manual_seed(0)


def darts():
    from darts import TimeSeries
    from darts.models import TransformerModel

    series = TimeSeries.from_times_and_values(pd.date_range("2020", periods=60), WAVE)
    model = TransformerModel(6, 2, d_model=4, dim_feedforward=4, n_epochs=2, random_state=0, pl_trainer_kwargs=QUIET)
    model.fit(series).save(str(folder / "model.pt"))
    return model, lambda path: TransformerModel.load(str(path / "model.pt")), lambda model: model.predict(5).values()


def pytorch_forecasting():
    from lightning.pytorch import Trainer
    from pytorch_forecasting import TemporalFusionTransformer, TimeSeriesDataSet

    frame = pd.concat([pd.DataFrame({"id": name, "t": range(60), "y": WAVE * len(name)}) for name in ("a", "bb")])
    columns = {"static_categoricals": ["id"], "time_varying_known_reals": ["t"], "time_varying_unknown_reals": ["y"]}
    data = TimeSeriesDataSet(frame.reset_index(drop=True), "t", "y", ["id"], max_encoder_length=8, **columns)
    model = TemporalFusionTransformer.from_dataset(data, hidden_size=4, hidden_continuous_size=2, optimizer="adam")
    trainer = Trainer(max_epochs=2, enable_checkpointing=False, **QUIET)
    trainer.fit(model, data.to_dataloader(True, 32), data.to_dataloader(False, 64))
    trainer.save_checkpoint(folder / "model.ckpt")
    return (
        model,
        lambda path: TemporalFusionTransformer.load_from_checkpoint(path / "model.ckpt"),
        lambda model: model.predict(data, trainer_kwargs=dict(QUIET)).numpy(),
    )


def gluonts():
    from gluonts.model.predictor import Predictor
    from gluonts.torch import DeepAREstimator

    data = [{"start": pd.Period("2021-01-01", "D"), "target": WAVE}]
    settings = {**QUIET, "max_epochs": 2}
    predictor = DeepAREstimator("D", 2, lags_seq=[1, 2], num_batches_per_epoch=2, trainer_kwargs=settings).train(data)
    predictor.serialize(folder)
    return predictor, Predictor.deserialize, lambda model: next(model.predict(data)).samples


def qlib():
    import qlib
    from qlib.contrib.model.pytorch_lstm import LSTM
    from qlib.data.dataset import DataHandlerLP, DatasetH

    qlib.init(provider_uri=".")
    days = pd.bdate_range("2020-01-01", periods=60)
    index = pd.MultiIndex.from_product([days, list("ABCD")], names=["datetime", "instrument"])
    columns = pd.MultiIndex.from_tuples([("feature", "a"), ("feature", "b"), ("label", "y")])
    handler = DataHandlerLP.from_df(pd.DataFrame(np.random.randn(240, 3).astype("float32"), index, columns))
    data = DatasetH(
        handler, {"train": (days[0], days[29]), "valid": (days[30], days[44]), "test": (days[45], days[59])}
    )
    model = LSTM(d_feat=2, hidden_size=4, num_layers=1, n_epochs=2, batch_size=16, seed=0)
    model.fit(data, save_path=str(folder / "weights.pt"))
    model.to_pickle(folder / "model.pkl", dump_all=True)
    return model, lambda path: LSTM.load(path / "model.pkl"), lambda model: model.predict(data).to_numpy()


def torchaudio():
    from torchaudio import functional, transforms

    model = torch.nn.Sequential(transforms.Deemphasis(), torch.nn.Linear(60, 60))
    # Quiet, so that the unpatched Deemphasis clips nothing.
    sound, optimizer = torch.from_numpy(WAVE / 400), torch.optim.SGD(model.parameters(), 0.1)
    functional.lowpass_biquad(model(sound), 8000, 1000).square().mean().backward()
    optimizer.step()
    torch.save(model, folder / "model.pt")
    return model, lambda path: torch.load(path / "model.pt"), lambda model: model(sound).detach().numpy()


def forecast_of(model):
    seed()
    return forecast(model).tobytes()


seed()
folder.mkdir()
trained, load, forecast = globals()[library]()
forecasts = [forecast_of(model) for model in (trained, *map(load, other))]
shim = sys.modules.get("compatshim")
applied = [record.id for record in shim.status() if record.state == "applied"] if shim else None
(folder / "outcome.pkl").write_bytes(pickle.dumps((forecasts, applied)))
