"""Fills a subclass of Cached in one pass, and reads it again, also from a pickle.

Needs: gluonts>=0.14,<0.14.2
"""

import pickle

from gluonts.itertools import Cached
from observed import report


class Doubled(Cached):
    def __iter__(self):
        return (2 * number for number in super().__iter__())


source = [1, 2, 3]
cached = Doubled(source)
report(list(cached), list(Cached([])))
source.append(4)
report(list(cached), list(pickle.loads(pickle.dumps(cached))), vars(cached))
