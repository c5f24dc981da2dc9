"""While one model is being created, another thread starts to create a second."""

from compatshim.kit.repro import require
import threading

from darts.models import NaiveSeasonal

second_began, first_done = threading.Event(), threading.Event()


class Slow(NaiveSeasonal):  # type: ignore[misc]
    def __init__(self, season: int) -> None:
        if season == 1:
            other.start()
            second_began.wait(10)
        else:
            second_began.set()
            first_done.wait(10)
        super().__init__(self.model_params["season"])  # as the neural models do


models: list[Slow] = []
other: threading.Thread = threading.Thread(target=lambda: models.append(Slow(2)))
models.append(Slow(1))
first_done.set()
other.join()
seasons = [(model.K, model.model_params["season"]) for model in models]
require(seasons == [(1, 1), (2, 2)], f"the stored seasons are {seasons}")
