"""Train on two processes that validate on different series, with a scheduler that acts at once."""

from compatshim.kit.forking import fork_two_ranks
from compatshim.kit.repro import TWO_PROCESSES, on_all_ranks, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from lightning.pytorch import Trainer

fork_two_ranks()
frame = sales(range(2))
training = dataset(frame)
validation = training.from_dataset(training, frame, predict=True)
model = tft(training, learning_rate=0.3, reduce_on_plateau_patience=0)
trainer = Trainer(max_epochs=8, enable_checkpointing=False, **TWO_PROCESSES)
trainer.fit(model, training.to_dataloader(True, 8), validation.to_dataloader(False, 8))

losses, weights = zip(*on_all_ranks((float(trainer.callback_metrics["val_loss"]), model.state_dict())))
require(losses[0] == losses[1], f"the ranks saw different val_loss values: {losses}")
require(all(weights[0][name].equal(weights[1][name]) for name in weights[0]), "the weights drifted apart")
