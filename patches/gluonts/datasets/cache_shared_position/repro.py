"""Walk a cached dataset beside a reader that takes it in batches, as a predictor does."""

from compatshim.kit.repro import require
from itertools import chain
from gluonts.itertools import Cached, batcher

numbers = list(range(6))
cached = Cached(numbers)
pairs = list(zip(cached, chain.from_iterable(batcher(cached, 3))))
require(pairs == [(number, number) for number in numbers], f"the readers are out of step: {pairs}")
