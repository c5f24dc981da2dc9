"""How agreeing fits into a run: hooks, the user's own choices, trained weights and unequal shards."""

import pickle

import pytest
import pytorch_forecasting as pf
import torch
from lightning.pytorch import LightningDataModule
from lightning.pytorch.callbacks import LambdaCallback
from lightning.pytorch.strategies import DDPStrategy, FSDPStrategy
from pytorch_forecasting.data import NaNLabelEncoder
from support import forecasting as f
from support.ranks import DDP, RANK, WORLD
from support.shards import ALL, LABELS, OWN, STORES, by_store, fit, ours, save, weights
from torch.distributed.fsdp import FullyShardedDataParallel

from compatshim import CompatshimWarning
from compatshim.kit.torch.ranks import all_equal, gather

ID = "pytorch_forecasting.global_embeddings"


def test_users_fitted_encoder_is_not_changed():
    encoder = NaNLabelEncoder().fit(OWN["store"])
    classes = dict(encoder.classes_)
    training = f.dataset(OWN, categorical_encoders={"store": encoder})
    model = f.tft(training)
    fit(model, training)
    assert (encoder.classes_, f.labels(model)) == (classes, LABELS)
    assert training.categorical_encoders["store"].classes_ == LABELS


def test_data_module_and_subclass_with_its_own_setup():
    calls = []

    class Shards(LightningDataModule):
        def train_dataloader(self):
            calls.append("train_dataloader")
            self.training = f.dataset(OWN)
            return self.training.to_dataloader(True, 8)

    class Mine(pf.TemporalFusionTransformer):
        def setup(self, stage):
            calls.append("setup")
            self.extra = torch.nn.Identity()
            self.output_layer.bias.data.fill_(7)
            self.input_embeddings.requires_grad_(False)

    model, shards = Mine.from_dataset(f.dataset(f.shop([0])), learning_rate=0.0, optimizer="adam"), Shards()
    f.trainer(use_distributed_sampler=False, **DDP).fit(model, datamodule=shards)
    f.assert_same_samples(shards.training, f.dataset(ALL))
    assert calls == ["setup", "train_dataloader"]
    assert hasattr(model, "extra")
    assert (model.output_layer.bias == 7).all()
    assert not model.input_embeddings["store"].weight.requires_grad


@pytest.mark.parametrize("built_on", ["one store", "its own shard"])
@pytest.mark.parametrize("sanity_steps", [0, 2])
def test_shards_that_hooks_make_are_agreed_in_lightnings_order(built_on, sanity_steps):
    calls, made = [], []

    class Shards(LightningDataModule):
        def train_dataloader(self):
            calls.append(("train_dataloader", len(self.trainer.optimizers)))
            made.append(f.dataset(OWN, target_normalizer=by_store()))
            return made[-1].to_dataloader(True, 8)

        def val_dataloader(self):
            made.append(f.dataset(OWN, target_normalizer=by_store()))
            return made[-1].to_dataloader(False, 64)

    early = f.dataset(OWN if built_on == "its own shard" else f.shop([0]), target_normalizer=by_store())
    torch.manual_seed(RANK)
    model = pf.TemporalFusionTransformer.from_dataset(early, hidden_size=4, optimizer="adam")
    model, initial = pickle.loads(pickle.dumps(model)), {}  # as a spawned rank gets it
    record = LambdaCallback(
        on_fit_start=lambda *_: calls.append("on_fit_start"), on_train_start=lambda *_: initial.update(weights(model))
    )
    options = {"num_sanity_val_steps": sanity_steps, "limit_train_batches": 2, "callbacks": [record]}
    f.trainer(use_distributed_sampler=False, **options, **DDP).fit(model, datamodule=Shards())

    whole = f.dataset(ALL, target_normalizer=by_store())
    assert calls == ["on_fit_start", ("train_dataloader", 1)]
    assert model.hparams.embedding_sizes == f.tft(whole).hparams.embedding_sizes
    for data in made:
        f.assert_same_samples(data, whole)
    table = "input_embeddings.embeddings.store.weight"
    assert weights(model)[table] != initial[table]
    assert all_equal(gather(weights(model)))


def test_users_embedding_sizes_are_kept():
    training = f.dataset(OWN)
    model = f.tft(training, embedding_sizes={"store": (40, 3)})
    fit(model, training)
    assert model.input_embeddings["store"].weight.shape == (40, 3)
    assert f.labels(model) == LABELS


def test_ranks_that_cannot_agree_stop_and_leave_everything_as_it_was():
    training = f.dataset(OWN)
    model, before = f.tft(training, embedding_sizes={"store": (3, 2)}), dict(vars(training))
    with pytest.raises(ValueError, match=f"can't agree.*'store' 3 rows, but it has {len(STORES)} categories.*{ID}"):
        fit(model, training)
    assert all(vars(training)[name] is value for name, value in before.items())
    assert sorted(f.labels(model)) == sorted(OWN["store"].unique())


def test_trained_weights_are_never_replaced():
    training = f.dataset(OWN)
    model = f.tft(training)
    if RANK == 1:
        f.trainer().fit(model, training.to_dataloader(True, 8))
    before = weights(model)
    with pytest.raises(ValueError, match=r"'store'.*trained or loaded"):
        fit(model, training)
    assert RANK != 1 or weights(model) == before


def test_reloaded_model_trains_on_shards_and_keeps_its_weights():
    whole = f.dataset(ALL)
    save(fit(f.tft(whole), whole))
    model = pf.TemporalFusionTransformer.load_from_checkpoint("model.ckpt", learning_rate=0.0)
    before, training = weights(model), f.dataset(OWN)
    fit(model, training)
    assert weights(model) == before
    f.assert_same_samples(training, whole)
    with pytest.raises(ValueError, match="'store' has 's99'"):  # its scales are now agreed
        fit(model, f.dataset(f.shop([99 if RANK == 1 else 0])))


def test_resuming_a_sharded_run():
    first = f.dataset(OWN, target_normalizer=by_store())
    trained = f.tft(first)
    save(fit(trained, first))
    training = f.dataset(OWN, target_normalizer=by_store())
    model = f.tft(training)
    assert fit(model, training, ckpt_path="model.ckpt", max_steps=3).global_step == 3
    f.assert_same_samples(training, first)

    alone = f.tft(f.dataset(OWN))
    f.trainer().validate(alone, first.to_dataloader(False, 64), ckpt_path="model.ckpt", verbose=False)
    assert weights(alone) == weights(trained)


def test_explicit_categories_still_merge_the_scales():
    training = f.dataset(OWN, target_normalizer=by_store())
    fit(f.tft(training, global_categories=ALL), training)
    f.assert_same_samples(training, f.dataset(ALL, target_normalizer=by_store()))


def test_unknown_validation_label_on_one_rank_raises_on_all():
    training = f.dataset(OWN)
    with pytest.raises(ValueError, match="'store' has 's99'"):
        fit(f.tft(training), training, f.dataset(f.shop([99 if RANK == 1 else 0])))


@pytest.mark.parametrize(
    "limits", [{"max_steps": -1}, {"max_steps": 5}, {"max_steps": 3, "accumulate_grad_batches": 2}]
)
def test_a_rank_that_would_run_out_is_an_error(limits):
    training = f.dataset(OWN)
    with pytest.raises(RuntimeError, match="limit_train_batches=4"):
        fit(f.tft(training), training, max_epochs=1, **limits)


@pytest.mark.parametrize(
    "limits",
    [
        {"max_steps": 4, "val_check_interval": 2, "check_val_every_n_epoch": None},
        {"max_steps": -1, "limit_train_batches": 4},
    ],
)
def test_unequal_shards_within_the_limits_train(limits):
    training = f.dataset(OWN)
    assert (
        fit(f.tft(training), training, training.filter(lambda x: x.store > ""), max_epochs=1, **limits).global_step == 4
    )


def test_unequal_shards_that_end_before_any_validation_train():
    training = f.dataset(OWN)
    assert fit(f.tft(training), training, training.filter(lambda x: x.store > ""), max_steps=3).global_step == 3


def test_a_callback_may_stop_unequal_shards_in_time():
    training = f.dataset(OWN)
    stop = LambdaCallback(on_train_batch_end=lambda trainer, *_: setattr(trainer, "should_stop", True))
    with pytest.warns(CompatshimWarning, match="limit_train_batches=4"):
        assert fit(f.tft(training), training, max_steps=-1, max_epochs=1, callbacks=[stop]).global_step == 1


def test_a_schedule_by_epochs_stops_unequal_shards_before_their_rates_differ():
    training = f.dataset(OWN)
    with pytest.raises(RuntimeError, match=r"learning rates.*limit_train_batches=4"):
        fit(f.tft(training, learning_rate=[0.1, 0.01]), training, max_steps=6)


def trained_on(stores, **options):
    data = f.dataset(f.shop(stores))
    f.trainer().fit(model := f.tft(data, **options), data.to_dataloader(True, 8))
    return model


def test_fine_tuning_where_each_rank_has_other_new_labels_is_refused():
    with pytest.raises(ValueError, match=f"'store' has 's1.*{ID}"):
        fit(trained_on(range(2)), f.dataset(f.shop([10 + RANK])))


def test_fine_tuning_on_shared_new_labels_uses_the_spare_rows():
    model, training = trained_on(range(2), embedding_sizes={"store": (4, 2)}), f.dataset(f.shop(range(3)))
    assert fit(model, training, use_distributed_sampler=True).global_step == 2
    assert training.data["categoricals"].unique().tolist() == [0, 1, 2]


class WrapsByItself(DDPStrategy):
    """Sets itself up without DDPStrategy.setup, as DeepSpeed does. That needs a GPU."""

    def setup(self, trainer):
        self.configure_ddp()
        self.setup_optimizers(trainer)


class ShardsOnCpu(FSDPStrategy):
    """Real FSDP. Lightning's own class insists on a GPU."""

    def _setup_model(self, model):
        return FullyShardedDataParallel(model, device_id=torch.device("cpu"), use_orig_params=True)


STRATEGIES = [WrapsByItself] + [ShardsOnCpu] * (torch.__version__ >= "2.9")


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_another_strategy_trains_on_shards_that_share_their_fits(strategy):
    whole = f.dataset(ALL)
    assert fit(f.tft(whole), whole.from_dataset(whole, OWN), strategy=strategy()).global_step == 2


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize(("embedded", "column"), [(["store"], "price|store"), ([], "price")])
def test_another_strategy_stops_if_the_ranks_differ(strategy, embedded, column):
    stores = [RANK, RANK + WORLD] if strategy is WrapsByItself else STORES[RANK::WORLD]
    training = f.dataset(f.shop(stores), static_categoricals=embedded)
    with pytest.raises(ValueError, match=f"'({column})', and under {strategy.__name__}.*from_parameters.*{ID}"):
        fit(f.tft(training), training, strategy=strategy())


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_another_strategy_takes_shards_that_fit_nothing_that_the_model_uses(strategy):
    options = {"static_categoricals": [], "scalers": {"price": None}, "target_normalizer": pf.EncoderNormalizer()}
    training = f.dataset(OWN, **options)
    assert fit(f.tft(training), training, strategy=strategy()).global_step == 2


@pytest.mark.parametrize("stage", ["fit", "validate", "test"])
@pytest.mark.parametrize("made_by", ["its own rows", "filter"])
def test_a_second_split_of_shards_is_refused(stage, made_by):
    whole = f.dataset(ALL)
    own = f.dataset(f.shop([RANK])) if made_by != "filter" else whole.filter(lambda index: index.store == f"s{RANK}")
    with pytest.raises(ValueError, match=f"use_distributed_sampler=False.*{ID}"):
        getattr(f.trainer(**DDP), stage)(f.tft(whole), own.to_dataloader(stage == "fit", 8))


def test_the_same_samples_with_other_noise_may_be_split(recwarn):
    whole = f.dataset(ALL)
    noisy = whole.from_dataset(whole, ALL.assign(y=ALL["y"] + RANK / 100))
    assert fit(f.tft(whole), noisy, use_distributed_sampler=True).global_step == 2
    assert not ours(recwarn)
