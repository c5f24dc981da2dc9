"""Change a lagged categorical in a batch, which must change the forecast."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import torch
from pytorch_forecasting import DecoderMLP, DeepAR, RecurrentNetwork

frame = sales([0]).assign(offer=["a", "b", "c"] * 10)
data = dataset(frame, time_varying_known_categoricals=["offer"], lags={"offer": [1]})
batch, _ = next(iter(data.to_dataloader(False, 4)))
changed = {**batch, "decoder_cat": batch["decoder_cat"].clone()}
changed["decoder_cat"][..., data.flat_categoricals.index("offer_lagged_by_1")] = 0
torch.manual_seed(0)
for kind in (DeepAR, RecurrentNetwork, DecoderMLP):
    model = kind.from_dataset(data, hidden_size=8).eval()
    require(not model(batch).prediction.equal(model(changed).prediction), f"{kind.__name__} ignores the lag")
