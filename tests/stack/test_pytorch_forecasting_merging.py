"""The array code behind the ranks' agreement, against what the library and pandas give for the same rows."""

import pickle

import numpy as np
import pandas as pd
import pytest
from pytorch_forecasting.data import GroupNormalizer, NaNLabelEncoder

from compatshim.patches.pytorch_forecasting.global_embeddings import group_tables
from compatshim.patches.pytorch_forecasting.global_embeddings.vocabulary import Vocabulary

SHARDS = {
    "widths": (["b", "aaaa", ""], ["ab", "b"], ["a" * 9]),
    "latin_1": (["é", "z", "ÿ"], ["e", "\x7f", "é"]),
    "wider_on_one_rank": (["é", "z"], ["ā", "東京", "a"]),
    "wider_on_all": (["東京", "z"], ["大阪", "😀"]),
    "nan_as_text": (["a", "nan", "z"], ["nana", "na"]),
    "integers": ([10, -3, 2], [9, 10]),
    "bytes": ([b"b", b"a"], [b"ab"]),
    "many": ([f"s{n}" for n in range(0, 90_000, 2)], [f"s{n}" for n in range(0, 90_000, 3)]),
}


def encoder_for(labels, add_nan=False):
    return NaNLabelEncoder(add_nan=add_nan, warn=False).fit(pd.Series(labels))


@pytest.mark.parametrize("add_nan", [False, True])
@pytest.mark.parametrize("name", SHARDS)
def test_the_union_is_the_encoder_of_all_rows(name, add_nan):
    encoders = [encoder_for(shard, add_nan) for shard in SHARDS[name]]
    own = Vocabulary.of(encoders[0])
    parts = [own, *(pickle.loads(pickle.dumps(Vocabulary.of(encoder))) for encoder in encoders[1:])]
    union = Vocabulary.union(parts)
    merged, whole = union.encoder(encoders[0]), encoder_for([x for shard in SHARDS[name] for x in shard], add_nan)
    assert list(merged.classes_.items()) == list(whole.classes_.items())
    np.testing.assert_array_equal(merged.classes_vector_, whole.classes_vector_)
    assert union == Vocabulary.of(whole) != own == pickle.loads(pickle.dumps(own))
    for part, encoder, shard in zip(parts, encoders, SHARDS[name]):
        np.testing.assert_array_equal(part.translation(union)[encoder.transform(shard)], whole.transform(shard))


def test_vocabularies_that_differ_only_in_their_last_label():
    common = [f"s{n}" for n in range(90_000)]
    assert Vocabulary.of(encoder_for([*common, "y"])) != Vocabulary.of(encoder_for([*common, "z"]))


def table(keys):
    numbers = np.random.default_rng(len(keys)).random((len(keys), 2))
    numbers[0, 1] = np.nan  # as for a group of one row
    return pd.DataFrame(numbers, pd.Index(keys, name="store"), ["center", "scale"])


@pytest.mark.parametrize(
    "keys",
    [([0, 2, 3], [1, 4]), ([1, 3, 4], [2]), ([-1, 2], [1]), (["a", "c"], ["b"]), ([0], [1])],
    ids=["dense", "gap", "negative", "labels", "no_scale"],
)
def test_tables_of_separate_groups(keys):
    tables = [table(each) for each in keys]
    expected, merged = pd.concat(tables).sort_index(), group_tables.disjoint_union(tables)
    pd.testing.assert_frame_equal(merged, expected)
    normalizer = group_tables.with_tables(GroupNormalizer(groups=["store"]), {("store",): merged}, refit_missing=True)
    np.testing.assert_equal(normalizer.missing_, expected.median().to_dict())
    for index in (merged.index, tables[0].index, merged.index[::-1]):
        for wanted in (merged.index, tables[1].index):
            np.testing.assert_array_equal(group_tables.positions(index, wanted), index.get_indexer(wanted))
    assert group_tables.disjoint_union([*tables, tables[1]]) is None
