"""Keeps the benchmark's weights in a file named day, where brinson_pa looks for them.

Needs: pandas<3
"""

from pathlib import Path

from observed import report
from qlib.backtest.profit_attribution import brinson_pa

from compatshim.patches.qlib._toy import WEEK, provide_on_threads

provide_on_threads(A=[10, 11, 11, 11, 11], B=[10] * 5)
Path("day").write_text("code,date,index,weight\nA,2022-01-03,BOTH,50\nB,2022-01-03,BOTH,50\n")
positions = {WEEK[0]: {"A": {"amount": 1, "price": 10}}, WEEK[1]: {"A": {"amount": 1, "price": 11}}}
report(brinson_pa(positions, bench="BOTH", group_field="factor", deal_price="close")[0])
