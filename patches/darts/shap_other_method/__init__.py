from compatshim import Gate, Patch, Reproducer

from .. import BACKPORTS

PATCH = Patch(
    summary='ShapExplainer runs the permutation method when asked for shap_method="partition".',
    cause="It builds the same explainer for both names.",
    change=(
        "Builds the partition explainer. It is opt-in, because the permutation method gives a valid estimate too, and"
        " the explanations of working scripts change."
    ),
    workaround='Nothing. To keep the present explanations, ask for shap_method="permutation".',
    targets=["darts.explainability.shap_explainer"],
    gates=[Gate(BACKPORTS, fixed="0.45")],
    upstream=["https://github.com/unit8co/darts/pull/3049"],
    reproducer=Reproducer(fails_with=["no partition explainer was built"], may_skip=["needs shap"]),
    kind="silent",
    default=False,
)
