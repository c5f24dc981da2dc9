"""Names the stores in a column of objects, and has the string dtype only in a column that it doesn't use.

Needs: pytorch-forecasting>=1.1,<1.7
"""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales(range(2)).assign(note="text").astype({"store": object, "note": "string"}))
report(data[0], data[len(data) - 1])
