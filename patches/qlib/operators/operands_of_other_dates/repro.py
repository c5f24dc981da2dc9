"""Correlate a stock that was listed on Wednesday with an index."""

from compatshim.kit.repro import require
import numpy as np
from compatshim.patches.qlib._toy import provide_on_threads, values_of

folder = provide_on_threads(A=[0] * 5, I=[1, 2, 3, 4, 5])
np.array([2, 10, 20, 30], "<f4").tofile(folder / "features/a/close.day.bin")  # it starts at position 2
got = values_of("Corr($close, ChangeInstrument('I', $close), 3)")[-1]
require(np.isclose(got, 1), f"the correlation is {got}")
