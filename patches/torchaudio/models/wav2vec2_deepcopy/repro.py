"""Copy a model, as for an average of its weights."""

from compatshim.kit.repro import require
import torch
import copy
from compatshim.patches.torchaudio.models._tiny import clips, tiny_bundle

model = tiny_bundle("WAV2VEC2_BASE").get_model()
require(torch.equal(copy.deepcopy(model)(clips(1))[0], model(clips(1))[0]), "the copy gives another output")
