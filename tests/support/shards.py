"""Helpers for the tests of sharded training in pytorch-forecasting. They run on every rank."""

from pytorch_forecasting.data import GroupNormalizer

import compatshim
from compatshim import CompatshimWarning
from compatshim.kit.torch.ranks import gather
from support import forecasting as f
from support.ranks import DDP, RANK, WORLD

STORES = range(2 * WORLD + 1)
ALL = f.shop(STORES)
OWN = f.shop(STORES[RANK::WORLD])  # rank 0 has one store more
BY_TIME = f.shop(range(3), 20 * WORLD)
OWN_TIMES = BY_TIME[BY_TIME["t"] // 20 == RANK]
LABELS = {f"s{store}": store for store in STORES}


def fit(model, training, validation=None, ckpt_path=None, **options):
    trainer = f.trainer(**{**DDP, "use_distributed_sampler": False, **options})
    loaders = [data.to_dataloader(data is training, 8) for data in (training, validation) if data is not None]
    trainer.fit(model, *loaders, ckpt_path=ckpt_path)
    return trainer


def save(trainer):
    trainer.save_checkpoint("model.ckpt")
    gather(None)  # Lightning 2.0 doesn't wait for the file
    compatshim.apply(enable="pytorch_forecasting.trust_checkpoints")  # only rank 0 has written it


def weights(model):
    return {name: value.tolist() for name, value in model.state_dict().items()}


def ours(warnings):
    return [str(each.message) for each in warnings if each.category is CompatshimWarning]


def by_store(**options):
    return GroupNormalizer(groups=["store"], **options)
