from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="StaticCovariatesTransformer misnames and misplaces one-hot columns around a numeric one.",
    cause="If cols_cat is not in the order of the data, each column gets the names, and so the width, of another.",
    change=(
        "Uses the order of the data in a new fit. That moves values, so a model is fed differently. A transformer"
        " that is fitted already keeps its output, with or without the patch."
    ),
    workaround=(
        "Retrain the models that are fed by a transformer that you fit again. Listing cols_cat in the order of "
        "the data has the same effect."
    ),
    targets=["darts.dataprocessing.transformers.static_covariates_transformer"],
    symbols=["StaticCovariatesTransformer.ts_fit"],
    calls=["StaticCovariatesTransformer.fit", "StaticCovariatesTransformer.fit_transform"],
    gates=[Gate(BACKPORTS, fixed="0.41")],
    upstream=["https://github.com/unit8co/darts/pull/2989"],
    reproducer=Reproducer(fails_with=["red and S is"]),
    kind="silent",
    default=False,
    changes_weights=True,
    speaks_when_off=True,
)
