"""Copy the weights of one network into another, as deserialize does."""

from compatshim.kit.repro import require
import torch
from gluonts.torch.model.deep_npts import DeepNPTSNetworkDiscrete

for categories in (1, 3):
    saved, loaded = (
        DeepNPTSNetworkDiscrete(
            context_length=2,
            num_hidden_nodes=[2],
            cardinality=[categories],
            embedding_dimension=[2],
            num_time_features=1,
        )
        for _ in range(2)
    )
    loaded.load_state_dict(saved.state_dict())
    first = torch.zeros(1, 1)
    require(saved.embedder(first).equal(loaded.embedder(first)), "the loaded network has other embeddings")
