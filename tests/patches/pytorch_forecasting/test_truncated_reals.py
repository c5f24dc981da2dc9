"""Patches: pytorch_forecasting.truncated_reals
Needs: pytorch-forecasting>=1.3,<1.5
"""

from support.forecasting import build, dataset, sales
from support.retraining import NeedsItsPatch
from support.serving import told_to_retrain, unpatched


class TestTruncatedReals(NeedsItsPatch):
    patch = "pytorch_forecasting.truncated_reals"

    def build(self, has_bug=True):
        frame, unscaled = sales([0]), {"t": None} if has_bug else {}
        data = dataset(frame, time_varying_known_reals=["t", "price"], scalers=unscaled)
        return frame, data, build("DecoderMLP", data)

    def test_the_plain_mark_of_an_earlier_compatshim_still_counts(self):
        with unpatched():
            frame, data, _ = self.build()
        parameters = data.get_parameters()
        vars(parameters["categorical_encoders"]["__group_id__store"])["_trained_with_patches"] = [self.patch]
        with told_to_retrain():
            assert data.from_parameters(parameters, frame).data["reals"].equal(self.build()[1].data["reals"])
