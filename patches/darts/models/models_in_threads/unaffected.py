"""While one model is being created, another thread creates one of another class.

Needs: darts>=0.27,<0.48
"""

from concurrent.futures import ThreadPoolExecutor

from darts.models import NaiveSeasonal
from observed import report


class Slow(NaiveSeasonal):
    def __init__(self, season):
        with ThreadPoolExecutor(1) as pool:
            self.other = pool.submit(NaiveSeasonal, 2).result()
        super().__init__(self.model_params["season"])


model = Slow(1)
report(model.K, dict(model.model_params), dict(model.other.model_params))
