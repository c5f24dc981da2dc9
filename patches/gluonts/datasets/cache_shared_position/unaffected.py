"""Caches a generator, stops early, and reads it again, also from two readers in step.

Needs: gluonts>=0.14.2
"""

from itertools import islice

from gluonts.itertools import Cached
from observed import report

cached = Cached(value for value in (1, None, 3, 4))
report(list(islice(cached, 2)), list(cached.consumed))
report(list(zip(cached, cached)), list(cached), list(Cached([])))
