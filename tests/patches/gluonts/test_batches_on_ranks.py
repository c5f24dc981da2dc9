import random

import numpy as np
from gluonts.torch.model.estimator import pl
from support.ranks import DDP, RANK, WORLD

import compatshim
from compatshim.kit.torch.ranks import all_equal, gather
from compatshim.patches.gluonts._toy import DATA, estimator, recorder


def batches(seed):
    seen = []
    pl.seed_everything(seed)
    estimator(callbacks=[recorder(seen)], **DDP).train(DATA, shuffle_buffer_length=4)
    return seen


def test_ranks_differ_and_runs_repeat():
    first = batches(0)
    assert all_equal(gather(np.random.rand()))
    assert len(set(map(str, gather(first)))) == WORLD
    assert batches(0) == first != batches(1)


def test_first_rank_and_ranks_with_their_own_seeds_are_unchanged():
    with compatshim.applied(only="gluonts.reload_own_checkpoint"):  # new torch needs that one
        one_seed, own_seeds = batches(0), batches(RANK)
    assert batches(RANK) == own_seeds
    assert (batches(0) == one_seed) == (RANK == 0)


def test_no_batch_is_shared_and_the_scripts_own_draws_stay_alike():
    seen, drawn = [], []
    draw = pl.callbacks.LambdaCallback(on_train_batch_end=lambda *_: drawn.append((np.random.rand(), random.random())))
    pl.seed_everything(0)
    estimator(callbacks=[recorder(seen), draw], max_epochs=2, **DDP).train(DATA, shuffle_buffer_length=4)
    assert len({str(batch) for rank in gather(seen) for batch in rank}) == 4 * WORLD
    assert len(set(drawn)) == 4 and all_equal(gather(drawn))


def test_after_training_the_script_draws_what_it_would_have():
    with compatshim.applied(only="gluonts.reload_own_checkpoint"):  # new torch needs that one
        expected = batches(0) and (np.random.rand(), random.random())
    assert (batches(0) and (np.random.rand(), random.random())) == expected
