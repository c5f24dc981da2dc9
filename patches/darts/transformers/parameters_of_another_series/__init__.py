from compatshim import Gate, Patch, Reproducer

from ... import DARTS

PATCH = Patch(
    summary=(
        "With n_jobs above 1, a transformer that has a parameter for each series, such as BoxCox's lmbda, gives a "
        "series a later one's."
    ),
    cause="All tasks share one dict, which is changed for each series before they run. n_jobs=1 gives each its own.",
    change="Gives each task its own dict.",
    workaround="n_jobs=1 may stay.",
    targets=[
        "darts.dataprocessing.transformers.base_data_transformer",
        "darts.dataprocessing.transformers.fittable_data_transformer",
    ],
    symbols=["BaseDataTransformer._get_params", "FittableDataTransformer._get_params"],
    calls=["BoxCox.fit", "BaseDataTransformer.transform", "FittableDataTransformer.fit"],
    gates=[Gate(DARTS)],
    reproducer=Reproducer(fails_with=[r"two jobs give"]),
    kind="silent",
    cannot_tell="It depends on how many tasks joblib takes before it runs the first.",
)
