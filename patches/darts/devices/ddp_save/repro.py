"""Save from two processes. Corruption depends on timing, so this watches who opens the file to write it."""

import os
import sys
import zipfile

from compatshim.kit.forking import fork_two_ranks
from compatshim.kit.repro import TWO_PROCESSES, on_all_ranks, require
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

fork_two_ranks()
model = NLinearModel(6, 2, n_epochs=1, pl_trainer_kwargs=TWO_PROCESSES)
model.fit(waves(1)[0])

written: list[str] = []
sys.addaudithook(lambda event, args: written.append(str(args[0])) if event == "open" and args[1] == "w" else None)
model.save("model.pt")
whole = zipfile.is_zipfile("model.pt")
writers, wholes = zip(*on_all_ranks(("model.pt" in map(os.path.basename, written), whole)))
require(sum(writers) <= 1, "more than one rank wrote the model file")
require(all(wholes), "save() returned before the file was whole")
