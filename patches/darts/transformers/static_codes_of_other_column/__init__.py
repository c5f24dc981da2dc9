from compatshim import Gate, Patch, Reproducer

from ... import DARTS
from ..._fitted import MODEL_SYMBOLS, MODELS

PATCH = Patch(
    summary=(
        "With a numeric column in cols_cat, StaticCovariatesTransformer scales it, and gives later columns another "
        "column's codes."
    ),
    cause=(
        "It also infers that column as numeric, and then doesn't count its codes. The documentation says that "
        "cols_cat are encoded. A column of objects in cols_num shifts the codes in the same way."
    ),
    change=(
        "In a new fit, a column that you list is not inferred for the other kind. One in both lists is numeric. A "
        "transformer that was fitted with the bug keeps its output, also if it is fitted again."
    ),
    workaround="Build a new transformer, and retrain the models that it feeds. Passing both lists may stay.",
    targets=["darts.dataprocessing.transformers.static_covariates_transformer", *MODELS],
    symbols=["StaticCovariatesTransformer.fit", "StaticCovariatesTransformer.transform", *MODEL_SYMBOLS],
    calls=["StaticCovariatesTransformer.fit", "StaticCovariatesTransformer.fit_transform"],
    gates=[Gate(DARTS)],
    reproducer=Reproducer(fails_with=["the stores and kinds are encoded as"]),
    kind="silent",
    changes_weights=True,
)
