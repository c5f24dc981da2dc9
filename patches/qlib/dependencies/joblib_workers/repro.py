"""Start workers, as Qlib does to load features."""

from compatshim.kit.repro import require
from joblib import delayed
from qlib.utils.paral import ParallelExt

workers = ParallelExt(n_jobs=1, backend="multiprocessing", maxtasksperchild=1)
require(workers(delayed(abs)(number) for number in (-1, -2)) == [1, 2], "the results are wrong")
