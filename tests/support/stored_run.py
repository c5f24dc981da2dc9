"""Stores what a patched job stores, or opens it and checks it. Usage: stored_run.py store|open KIND

The tests store with an earlier release, so this uses the libraries alone, and none of compatshim's names.
"""

import os
import sys

import numpy as np
import pandas as pd
import torch

os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"  # these files are the script's own
QUIET = {"accelerator": "cpu", "logger": False, "enable_progress_bar": False, "enable_checkpointing": False}
is_storing, kind = sys.argv[1] == "store", sys.argv[2]


def rows(*stores):
    frames = [pd.DataFrame({"id": name, "t": range(20), "y": np.arange(20.0) * ord(name) / 90}) for name in stores]
    return pd.concat(frames, ignore_index=True)


def shards():
    from lightning.pytorch import Trainer
    from pytorch_forecasting import NaNLabelEncoder, TemporalFusionTransformer, TimeSeriesDataSet

    def dataset(frame):
        encoders = {name: NaNLabelEncoder(add_nan=True) for name in ("id", "__group_id__id")}
        columns = {"static_categoricals": ["id"], "time_varying_unknown_reals": ["y"], "categorical_encoders": encoders}
        return TimeSeriesDataSet(frame, "t", "y", ["id"], max_encoder_length=4, **columns)

    def forecast(model, data):
        return model.predict(data, trainer_kwargs={**QUIET, "devices": 1})

    if is_storing:
        own = dataset(rows(*["ab", "cd"][int(os.environ.get("LOCAL_RANK", 0))]))
        model = TemporalFusionTransformer.from_dataset(own, hidden_size=4, hidden_continuous_size=2, optimizer="adam")
        trainer = Trainer(max_steps=2, devices=2, strategy="ddp", use_distributed_sampler=False, **QUIET)
        trainer.fit(model, own.to_dataloader(True, 8))
        trainer.save_checkpoint("model.ckpt")
        torch.distributed.destroy_process_group()
        if trainer.is_global_zero:
            with_stranger = dataset(rows(*"bz"))  # recoding sets its unknown label to NaN
            torch.save([forecast(model, data) for data in (rows(*"abcd"), own, with_stranger)], "expected.pt")
            torch.save([own, with_stranger], "datasets.pt")
            model._trainer = None
            vars(model).pop("_output_class", None)  # the library can't pickle this class, patched or not
            torch.save(model, "model.pt")
        return
    for model in (TemporalFusionTransformer.load_from_checkpoint("model.ckpt"), torch.load("model.pt")):
        datasets = torch.load("datasets.pt")
        torch.testing.assert_close(
            [forecast(model, data) for data in (rows(*"abcd"), *datasets)], torch.load("expected.pt")
        )
        # It knows that its labels were agreed, so it recodes a dataset that has codes of its own.
        torch.testing.assert_close(
            forecast(model, dataset(rows("d")))[-1:], forecast(model, rows("d")), atol=1e-3, rtol=1e-3
        )
        Trainer(max_steps=1, **QUIET).fit(model, datasets[0].to_dataloader(True, 8))


def guard():
    import torchaudio

    sound = torch.linspace(-0.05, 0.05, 50)
    if is_storing:
        torch.jit.script(torchaudio.transforms.Deemphasis()).save("filter.pt")
    else:
        torch.testing.assert_close(torch.jit.load("filter.pt")(sound), torchaudio.transforms.Deemphasis()(sound))


def retrained():
    """What 0.2.0 trained with its opt-in patches, and 0.1.0 without them."""
    from darts import TimeSeries
    from darts.models import NLinearModel
    from lightning.pytorch import Trainer
    from pytorch_forecasting import EncoderNormalizer, GroupNormalizer, TemporalFusionTransformer, TimeSeriesDataSet

    series, found = TimeSeries.from_values(np.sin(np.arange(20, dtype="float32")) + 100), []
    if is_storing:
        NLinearModel(4, 2, normalize=True, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(series).save("nlinear.pt")
    found.append(torch.tensor(NLinearModel.load("nlinear.pt").predict(2).values()))
    whole = rows("a").assign(y=np.arange(20) % 7)
    cases = [
        (whole, GroupNormalizer(groups=["id"])),
        (rows("a").assign(y=whole["y"] + 0.5), EncoderNormalizer(center=False)),
    ]
    for number, (frame, normalizer) in enumerate(cases):
        if is_storing:
            columns = {"time_varying_unknown_reals": ["y"], "add_relative_time_idx": True}
            data = TimeSeriesDataSet(
                frame, "t", "y", ["id"], max_encoder_length=4, target_normalizer=normalizer, **columns
            )
            model = TemporalFusionTransformer.from_dataset(
                data, hidden_size=4, hidden_continuous_size=2, optimizer="adam"
            )
            (trainer := Trainer(max_steps=2, **QUIET)).fit(model, data.to_dataloader(True, 8))
            trainer.save_checkpoint(f"{number}.ckpt")
            data.save(f"dataset-{number}.pt")
        model = TemporalFusionTransformer.load_from_checkpoint(f"{number}.ckpt")
        for given in (frame, TimeSeriesDataSet.load(f"dataset-{number}.pt")):
            found.append(model.predict(given, trainer_kwargs=dict(QUIET)))
    if is_storing:
        torch.save(found, "expected.pt")
    torch.testing.assert_close(found, torch.load("expected.pt"))


globals()[kind]()
