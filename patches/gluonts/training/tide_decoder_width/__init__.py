from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="TiDE fails on its first batch unless encoder_hidden_dim and decoder_hidden_dim are equal.",
    cause="The decoder's first layer takes inputs of its own width, and is fed the encoder's output.",
    change="Gives that layer the encoder's width as its input. Such weights load only with the patch.",
    workaround=(
        "Equal widths may stay, and so may a decoder of your own. Delete a layer that you put between the two to "
        "change the width: it now fails on a shape."
    ),
    targets=["gluonts.torch.model.tide.module"],
    symbols=[
        "TiDEModel.__init__",
        "TiDEModel.__setstate__",
        "TiDEModel._load_from_state_dict",
        "TiDEModel._save_to_state_dict",
    ],
    calls=["TiDEEstimator.train", "TiDEModel"],
    gates=[Gate(BACKPORTS, since="0.15")],
    symptoms=[Symptom(r"mat1 and mat2 shapes cannot be multiplied", frames=["gluonts/torch/model/tide/"])],
    kind="crash",
)
