from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary=(
        'With output_domain="unit", an implicit quantile network\'s outputs add up to 1 over time, and a single step '
        "is always 1."
    ),
    cause=(
        "It takes a softmax over the steps. By the method's definition each output is a quantile of its own step, as "
        'it is with "positive".'
    ),
    change="Takes a sigmoid. Such a model loads only with the patch. An older one keeps its softmax.",
    workaround="Retrain. An output_domain_map of your own may stay.",
    targets=["gluonts.torch.distributions.implicit_quantile_network"],
    symbols=[
        "ImplicitQuantileModule.__setstate__",
        "ImplicitQuantileModule._load_from_state_dict",
        "ImplicitQuantileModule._save_to_state_dict",
        "ImplicitQuantileNetworkOutput.get_args_proj",
    ],
    calls=["ImplicitQuantileNetworkOutput.get_args_proj", "PyTorchLightningEstimator.train"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["every quantile of a single step is 1"]),
    kind="silent",
    changes_weights=True,
)
