"""Fills with a label that equals its code, and with the code of a text label."""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

options = {"time_varying_unknown_reals": [], "allow_missing_timesteps": True, "constant_fill_strategy": {"y": 1}}
for labels in ([0, 1, 2], list("abc")):
    report(dataset(sales([0], 12).assign(y=labels * 4).query("t != 9"), **options)[0][1][0])
