"""Names one of darts' own networks, where the reproducer gives a class.

Needs: darts>=0.27
"""

from darts.models import RNNModel
from darts_setup import QUIET, waves
from observed import report

model = RNNModel(4, "GRU", hidden_dim=2, training_length=6, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))
report(model.fit(waves(1, 10)[0]).predict(2))
