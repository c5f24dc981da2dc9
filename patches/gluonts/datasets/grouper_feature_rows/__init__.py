from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="MultivariateGrouper gives a group the dynamic features of other series, or of other dates.",
    cause=(
        "It stacks the features of every entry as they are, and max_target_dim counts their rows. Its documentation "
        "groups the last series of each test date, aligned in time."
    ),
    change=(
        "Stacks all the features of the series that are in the group. Pads them as it pads their targets, unless they "
        "cover the group's dates already."
    ),
    workaround=(
        "Features that you stack yourself may stay. With max_target_dim and several features a series there are now "
        "more rows, so raise num_feat_dynamic_real and retrain."
    ),
    targets=["gluonts.dataset.multivariate_grouper"],
    symbols=["MultivariateGrouper._group_all"],
    calls=["MultivariateGrouper.__call__"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["the group has the features"]),
    kind="silent",
    changes_features=True,
)
