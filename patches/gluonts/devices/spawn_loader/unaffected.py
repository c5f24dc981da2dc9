"""Reads a cyclic stream, and copies and pickles datasets, but pickles none that holds a generator or a view.

Needs: gluonts>=0.14
"""

import copy
import pickle
from itertools import islice

from gluonts.itertools import Cached, Cyclic, StarMap
from observed import report

stream = Cyclic([1, 2, 3]).stream()
report(next(stream), list(islice(stream, 4)), iter(stream) is stream, list(Cyclic([]).stream()))
stream.close()
report(list(stream))

source = [1, 2]
over_list, over_generator = Cached(source), Cached(Cached(source))
report(list(over_list), list(over_generator))
source[0] = 9
report(list(pickle.loads(pickle.dumps(over_list))), list(copy.copy(over_generator)))
report(list(copy.copy(StarMap(pow, {2: 3}.items()))), list(pickle.loads(pickle.dumps(StarMap(pow, [(2, 3)])))))
