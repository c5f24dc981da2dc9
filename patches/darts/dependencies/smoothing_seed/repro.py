"""Sample two models that have the same seed, and one that has another."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import ExponentialSmoothing

noise = TimeSeries.from_values(np.random.RandomState(0).rand(20))
first, second, other = (
    ExponentialSmoothing(seasonal=None, random_state=seed).fit(noise).predict(2, num_samples=3) for seed in (1, 1, 2)
)
require(first == second != other, "the samples don't follow the seed")
