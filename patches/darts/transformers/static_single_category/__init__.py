from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._fitted import MODEL_SYMBOLS, MODELS

PATCH = Patch(
    summary="StaticCovariatesTransformer drops and shifts one-hot columns when two have the same single category.",
    cause="A column with one category is named for that category alone, so two such columns get one name.",
    change=(
        "Where two names would clash, names such columns COLUMN_CATEGORY, like the others. A darts model that was "
        "trained on the old columns is still given those. A transformer that was fitted with the bug keeps its "
        "output, also if it is fitted again."
    ),
    workaround="Build a new transformer, and retrain the models that it feeds. Use the new names in your own code.",
    targets=["darts.dataprocessing.transformers.static_covariates_transformer", *MODELS],
    symbols=["StaticCovariatesTransformer.fit", "StaticCovariatesTransformer.transform", *MODEL_SYMBOLS],
    calls=["StaticCovariatesTransformer.fit", "StaticCovariatesTransformer.fit_transform"],
    gates=[Gate(BACKPORTS, fixed="0.34")],
    reproducer=Reproducer(fails_with=["the large item is encoded as"]),
    upstream=["https://github.com/unit8co/darts/pull/2710"],
    kind="silent",
    changes_weights=True,
)
