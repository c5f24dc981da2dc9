from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="StaticCovariatesTransformer misnames one-hot columns if cols_cat is not in the order of the data.",
    cause=(
        "The encoder sees the columns in the order of the data, and darts pairs its output with the names in cols_cat."
    ),
    change=(
        "Names them rightly in a new fit, if every value keeps its position, so that models are fed as before. "
        "For the other case there is darts.static_onehot_positions."
    ),
    workaround="List cols_cat in the order of the data, or leave it. Update any code that uses the wrong names.",
    targets=["darts.dataprocessing.transformers.static_covariates_transformer"],
    symbols=["StaticCovariatesTransformer.ts_fit"],
    calls=["StaticCovariatesTransformer.fit", "StaticCovariatesTransformer.fit_transform"],
    gates=[Gate(BACKPORTS, fixed="0.41")],
    upstream=["https://github.com/unit8co/darts/pull/2989"],
    reproducer=Reproducer(fails_with=["red and S is"]),
    kind="silent",
)
