from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="StaticCovariatesTransformer drops and shifts one-hot columns when two have the same single category.",
    cause="A column with one category is named for that category alone, so two such columns get one name.",
    change="Names it COLUMN_CATEGORY, like the others. A transformer that was fitted without the patch stays as it is.",
    workaround="Fit the transformer again, and retrain the models that it feeds. Use the new names in your own code.",
    targets=["darts.dataprocessing.transformers.static_covariates_transformer"],
    symbols=["StaticCovariatesTransformer.fit"],
    calls=["StaticCovariatesTransformer.fit", "StaticCovariatesTransformer.fit_transform"],
    gates=[Gate(BACKPORTS, fixed="0.34")],
    reproducer=Reproducer(fails_with=["the large item is encoded as"]),
    upstream=["https://github.com/unit8co/darts/pull/2710"],
    kind="silent",
    default=False,
    changes_weights=True,
    speaks_when_off=True,
)
