from compatshim import Gate, Patch, Symptom

from .. import BACKPORTS

PATCH = Patch(
    summary="An ensemble with a torch model loses that model's weights in save, and can't predict after load.",
    cause="The ensemble is pickled, and a torch model leaves its network out of a pickle.",
    change=(
        "Adds the networks to the end of the same file, where darts alone ignores them, and puts them back in load. "
        "It needs a path, not an open file."
    ),
    workaround=(
        "Nothing. Saving and loading the torch models yourself does no harm. A loaded ensemble that you fit again now"
        " goes on from its weights."
    ),
    targets=["darts.models.forecasting.forecasting_model"],
    gates=[Gate(BACKPORTS, fixed="0.31")],
    symptoms=[
        Symptom(
            r"'NoneType' object has no attribute 'set_predict_parameters'", frames=["forecasting/ensemble_model.py"]
        )
    ],
    upstream=["https://github.com/unit8co/darts/pull/2465"],
    kind="crash",
)
