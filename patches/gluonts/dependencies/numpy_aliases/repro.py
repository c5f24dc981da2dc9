"""Find the days that two ranges share."""

from compatshim.kit.repro import require
from gluonts import zebras

shared = zebras.periods("2020-01-01", "D", 4).intersection(zebras.periods("2020-01-03", "D", 4))
require(list(map(str, shared)) == ["2020-01-03", "2020-01-04"], f"they share {shared}")
