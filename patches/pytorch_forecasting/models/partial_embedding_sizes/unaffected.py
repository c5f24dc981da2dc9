"""Names both categoricals, or tells the model of only the one that it names."""

import torch
from observed import report
from pytorch_forecasting import DeepAR

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales([0], 12).assign(day=["odd", "even"] * 6), time_varying_known_categoricals=["day"])
torch.manual_seed(0)
report(DeepAR.from_dataset(data, embedding_sizes={"day": (2, 2), "store": (1, 3)}))
report(DeepAR.from_dataset(data, embedding_sizes={"day": (2, 2)}, static_categoricals=[]))
