"""The union of the ranks' labels, against the encoder that the library fits on all rows.

Patches: pytorch_forecasting.global_embeddings
"""

import pickle

import numpy as np
import pandas as pd
import pytest
from pytorch_forecasting.data import NaNLabelEncoder

from compatshim.patches.pytorch_forecasting.devices.global_embeddings.vocabulary import Vocabulary

SHARDS = {
    "widths": (["b", "aaaa", ""], ["ab", "b"], ["a" * 9]),
    "beyond_ascii": (["é", "z", "😀"], ["ā", "東京", "a"]),
    "nan_as_text": (["a", "nan", "z"], ["nana", "na"]),
    "integers": ([10, -3, 2], [9, 10]),
    "bytes": ([b"b", b"a"], [b"ab"]),
}


def encoder_for(labels, add_nan=False):
    return NaNLabelEncoder(add_nan=add_nan, warn=False).fit(pd.Series(labels))


@pytest.mark.parametrize("add_nan", [False, True])
@pytest.mark.parametrize("name", SHARDS)
def test_the_union_is_the_encoder_of_all_rows(name, add_nan):
    encoders = [encoder_for(shard, add_nan) for shard in SHARDS[name]]
    parts = [pickle.loads(pickle.dumps(Vocabulary.of(encoder))) for encoder in encoders]
    union = Vocabulary.numbered([label for part in parts for label in part.codes], parts[0].nan)
    merged, whole = union.encoder(encoders[0]), encoder_for([x for shard in SHARDS[name] for x in shard], add_nan)
    assert list(merged.classes_.items()) == list(whole.classes_.items())
    np.testing.assert_array_equal(merged.classes_vector_, whole.classes_vector_)
    assert union == Vocabulary.of(whole) != parts[0] == Vocabulary.of(encoders[0])
    for part, encoder, shard in zip(parts, encoders, SHARDS[name]):
        np.testing.assert_array_equal(part.translation(union)[encoder.transform(shard)], whole.transform(shard))
