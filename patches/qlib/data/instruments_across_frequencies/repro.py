"""List the stocks that have daily prices, and then those that have prices by the minute."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import provide_two_frequencies
from qlib.data import D

provide_two_frequencies(by_day="AB", by_minute="BC")
D.list_instruments(D.instruments("all"))
got = D.list_instruments(D.instruments("all"), freq="1min", as_list=True)
require(got == ["B", "C"], f"the stocks with minutes are {got}")
