"""Loads a model that was saved on the CPU, from a file and from a named pipe, which can't seek."""

import os
import threading
from pathlib import Path

from observed import report
from qlib.contrib.model.pytorch_lstm import LSTM
from qlib.utils import init_instance_by_config

LSTM(d_feat=6, hidden_size=4, num_layers=1, GPU=-1, seed=0).to_pickle("model.pkl", dump_all=True)
pipe = Path("pipe")
os.mkfifo(pipe)
threading.Thread(target=pipe.write_bytes, args=[Path("model.pkl").read_bytes()], daemon=True).start()
for model in (LSTM.load("model.pkl"), init_instance_by_config(pipe)):
    report(model.lstm_model, str(model.device))
pipe.unlink()
