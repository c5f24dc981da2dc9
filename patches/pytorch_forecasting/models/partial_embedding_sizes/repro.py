"""Give the size of one of two categoricals."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting import DeepAR

data = dataset(sales([0], 12).assign(day=["odd", "even"] * 6), time_varying_known_categoricals=["day"])
embedded = DeepAR.from_dataset(data, embedding_sizes={"store": (1, 3)}).embeddings.names()
require(embedded == ["store", "day"], f"the model embeds only {embedded}")
