"""Patches: pytorch_forecasting.logger_without_figures
Needs: pytorch-forecasting>=1.1,<1.2
Also on: old-on-numpy1
"""

import pytest

pytestmark = pytest.mark.usefixtures("patched")


@pytest.mark.parametrize(("kind", "options"), [("NHiTS", {"hidden_size": 4}), ("NBeats", {"widths": [4, 4]})])
def test_a_model_that_plots_its_interpretation_at_each_step_trains(kind, options):
    import pytorch_forecasting  # unpatched, this Lightning can't be imported
    from lightning.pytorch.loggers import CSVLogger
    from support.forecasting import dataset, sales, trainer

    data = dataset(sales([0], 13), time_varying_known_reals=[], static_categoricals=[])
    model = getattr(pytorch_forecasting, kind).from_dataset(data, log_interval=1, optimizer="adam", **options)
    loader = data.to_dataloader(False)
    (runner := trainer(max_steps=1, logger=CSVLogger("."))).fit(model, loader, loader)
    assert runner.callback_metrics["val_loss"].isfinite()
