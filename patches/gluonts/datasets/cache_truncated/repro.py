"""Read the start of a cached dataset, as Lightning's sanity check does, and then all of it."""

from compatshim.kit.repro import require
from itertools import islice
from gluonts.itertools import Cached, Map

computed: list[int] = []


def double(number: int) -> int:
    computed.append(number)
    return 2 * number


cached = Cached(Map(double, range(5)))
list(islice(cached, 3))
whole = list(cached)
require(whole == [0, 2, 4, 6, 8], f"the cache holds only {whole}")
computed.clear()
require(list(cached) == whole and not computed, "nothing was cached")
