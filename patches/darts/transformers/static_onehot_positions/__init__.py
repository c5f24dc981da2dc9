from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._fitted import MODEL_SYMBOLS, MODELS

PATCH = Patch(
    summary="StaticCovariatesTransformer misnames and misplaces one-hot columns around a numeric one.",
    cause="If cols_cat is not in the order of the data, each column gets the names, and so the width, of another.",
    change=(
        "Uses the order of the data in a new transformer. That moves values, so a darts model that was trained on "
        "the old order is still given that. A transformer that was fitted with the bug keeps its output, also if it "
        "is fitted again."
    ),
    workaround=(
        "Build a new transformer, and retrain the models that it feeds. Listing cols_cat in the order of the data "
        "has the same effect."
    ),
    targets=["darts.dataprocessing.transformers.static_covariates_transformer", *MODELS],
    symbols=["StaticCovariatesTransformer.fit", "StaticCovariatesTransformer.transform", *MODEL_SYMBOLS],
    calls=["StaticCovariatesTransformer.fit", "StaticCovariatesTransformer.fit_transform"],
    gates=[Gate(BACKPORTS, fixed="0.41")],
    upstream=["https://github.com/unit8co/darts/pull/2989"],
    reproducer=Reproducer(fails_with=["red and S is"]),
    kind="silent",
    changes_weights=True,
)
