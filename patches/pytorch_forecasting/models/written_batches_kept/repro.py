"""Write 19 batches to a folder, and count those that Lightning holds at the end."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting import Baseline

kept: list[int] = []


class Counting(Baseline):  # type: ignore[misc]
    def on_predict_epoch_end(self) -> None:
        kept.append(len(self.trainer.predict_loop.predictions))


options = {"batch_size": 1, "trainer_kwargs": {"accelerator": "cpu", "logger": False}}
Counting().predict(dataset(sales([0])), output_dir=".", **options)
require(kept[0] <= 1, f"{kept[0]} batches are still in memory")
