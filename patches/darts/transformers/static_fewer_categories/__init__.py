from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS
from ..._fitted import MODEL_SYMBOLS, MODELS

PATCH = Patch(
    summary="StaticCovariatesTransformer crashes if its OneHotEncoder has drop, min_frequency or max_categories.",
    cause=(
        "It expects one column for each category. If just one category is rare, the count fits but the names are wrong."
    ),
    change=(
        "Names the columns that the encoder really gives, whatever the order of cols_cat. Raises an error if drop "
        "leaves a covariate with no column."
    ),
    workaround="Delete your own encoding of these columns. If it stays, it does no harm.",
    targets=["darts.dataprocessing.transformers.static_covariates_transformer", *MODELS],
    symbols=[
        "StaticCovariatesTransformer._create_category_mappings",
        "StaticCovariatesTransformer.ts_fit",
        "StaticCovariatesTransformer.transform",
        *MODEL_SYMBOLS,
    ],
    calls=["StaticCovariatesTransformer.fit", "StaticCovariatesTransformer.fit_transform"],
    gates=[Gate(BACKPORTS, fixed="0.44")],
    symptoms=[
        Symptom(
            r"index \d+ is out of bounds for axis 1",
            frames=["darts/dataprocessing/transformers/static_covariates_transformer.py"],
        )
    ],
    upstream=["https://github.com/unit8co/darts/pull/3076", "https://github.com/unit8co/darts/pull/3065"],
    kind="crash",
    changes_features=True,
)
