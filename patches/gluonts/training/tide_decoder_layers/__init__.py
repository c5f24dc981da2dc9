from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="TiDE's decoder has num_layers_encoder layers, whatever num_layers_decoder is.",
    cause="The network hands the encoder's number to both. Its documentation gives each its own.",
    change=(
        "Builds num_layers_decoder layers. Where the two numbers differ, such weights load only with the patch. Older "
        "weights get the decoder that they were trained in."
    ),
    workaround="Retrain. To keep the old shape, pass the encoder's number for both. A decoder of your own may stay.",
    targets=["gluonts.torch.model.tide.module"],
    symbols=[
        "TiDEModel.__init__",
        "TiDEModel.__setstate__",
        "TiDEModel._load_from_state_dict",
        "TiDEModel._save_to_state_dict",
    ],
    calls=["TiDEEstimator.train", "TiDEModel"],
    gates=[Gate(BACKPORTS, since="0.15")],
    reproducer=Reproducer(fails_with=[r"the decoder has \d layers"]),
    kind="silent",
    changes_weights=True,
)
