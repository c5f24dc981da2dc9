"""Hold the one stock of two that gains 10% on Tuesday, against a benchmark that holds both."""

from compatshim.kit.repro import require
import numpy as np
from compatshim.patches.qlib._toy import WEEK, provide
from qlib.backtest.profit_attribution import brinson_pa

folder = provide(A=[10, 11, 11, 11, 11], B=[10] * 5) / "raw" / "AIndexMembers"
folder.mkdir(parents=True)
(folder / "weights.csv").write_text("code,date,index,weight\nA,2022-01-03,BOTH,50\nB,2022-01-03,BOTH,50\n")
positions = {WEEK[0]: {"A": {"amount": 1, "price": 10}}, WEEK[1]: {"A": {"amount": 1, "price": 11}}}
excess, _ = brinson_pa(positions, bench="BOTH", group_field="factor", deal_price="close")
require(np.isclose(excess["RTotal"].iloc[0], 0.05), f"the excess return is {excess['RTotal'].iloc[0]}, not 5%")
