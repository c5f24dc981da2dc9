"""Sharded training and prediction under one launcher. Usage: sharded_job.py STRATEGY DEVICES NODES

It never calls apply(): the launcher's environment must carry the patches.
"""

import sys

import torch
from lightning.pytorch import LightningDataModule
from pytorch_forecasting.data import GroupNormalizer

from support import forecasting as f

ALL = f.shop(range(7), 400)  # long enough that the results overflow a pipe


def dataset(frame):
    return f.dataset(frame, target_normalizer=GroupNormalizer(groups=["store"]), add_target_scales=True)


class Shards(LightningDataModule):
    def setup(self, stage):
        own = f.shop(range(self.trainer.global_rank, 7, self.trainer.world_size), 400)
        self.training = dataset(own)
        self.validation = self.training.from_dataset(self.training, own, predict=True)

    def train_dataloader(self):
        return self.training.to_dataloader(True, 8)

    def val_dataloader(self):
        return self.validation.to_dataloader(False, 1)


if __name__ == "__main__":
    launcher = {"strategy": sys.argv[1], "devices": int(sys.argv[2]), "num_nodes": int(sys.argv[3])}
    early = dataset(ALL[ALL["store"] == "s3"])
    model = f.tft(early)
    bias = model.output_layer.bias.detach().clone()
    trainer = f.trainer(use_distributed_sampler=False, limit_train_batches=2, **launcher)
    trainer.fit(model, datamodule=Shards())
    assert not model.output_layer.bias.equal(bias)

    whole = dataset(ALL)
    expected = f.predict(model, whole, batch_size=512, mode="raw")
    found = model.predict(whole, batch_size=512, mode="raw", return_index=True, trainer_kwargs={**f.QUIET, **launcher})
    torch.testing.assert_close(dict(found.output.items()), dict(expected.items()))
    assert len(found.index) == len(whole)
    f.assert_same_samples(
        whole.from_parameters(model.dataset_parameters, ALL, predict=True),
        dataset(ALL).from_dataset(dataset(ALL), ALL, predict=True),
    )
    torch.testing.assert_close(
        f.predict(model, early),
        expected.prediction[(found.index["store"] == "s3").to_numpy(), :, 3],
        atol=1e-3,
        rtol=1e-4,
    )
    print("job finished")
