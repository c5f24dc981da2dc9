from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="RNNModel refuses a module class of your own as its model.",
    cause="The constructor asks for an instance, and fit then calls that as if it were a class.",
    change="Accepts the class, which fit builds the network from.",
    workaround="Delete your assignment to rnn_type_or_module. If it stays, it does no harm.",
    targets=["darts.models.forecasting.rnn_model"],
    symbols=["RNNModel.__init__"],
    calls=["RNNModel"],
    gates=[Gate(BACKPORTS, fixed="0.27.1")],
    upstream=["https://github.com/unit8co/darts/pull/2088"],
    symptoms=[Symptom(r"(type|ABCMeta) is not a valid RNN model", frames=["darts/models/forecasting/rnn_model.py"])],
    kind="crash",
)
