from compatshim import Gate, Patch, Reproducer, Target

from ... import DARTS
from ..._fitted import MODEL_SYMBOLS, MODELS

PATCH = Patch(
    summary="StaticCovariatesTransformer takes the floats of a mixed pd.Series of static covariates for categories.",
    cause="The series stores them as objects. The same values in a DataFrame are scaled.",
    change=(
        "A new fit without cols_num scales them, unless cols_cat lists them. Integers may be ids, and stay categories. "
        "The series keeps its objects, and notes in the frame's attrs which are floats. A transformer that was fitted "
        "with the bug keeps its output, also if it is fitted again."
    ),
    workaround="Build a new transformer, and retrain the models that it feeds. List ids that are floats in cols_cat.",
    targets=[
        "darts.dataprocessing.transformers.static_covariates_transformer",
        Target("darts.timeseries", "note_numbers"),
        *MODELS,
    ],
    symbols=[
        "StaticCovariatesTransformer.fit",
        "StaticCovariatesTransformer.transform",
        "TimeSeries.__init__",
        *MODEL_SYMBOLS,
    ],
    calls=["StaticCovariatesTransformer.fit", "StaticCovariatesTransformer.fit_transform"],
    gates=[Gate(DARTS, fixed="0.48")],
    reproducer=Reproducer(fails_with=["the sizes 1, 2 and 5 became"]),
    kind="silent",
    changes_weights=True,
)
