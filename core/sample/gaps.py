"""Unlabelled units that are not spread evenly over the strata."""

from __future__ import annotations

import numpy as np

from ..messages import Problem, first_few, tr
from ..survey.nonresponse import has_more_gaps
from .summary import StratumSummary

_WITHOUT_A_LABEL = ("unlabelled", "cannot_interpret", "ignored_label", "not_in_layer")


def clustered_gaps_warnings(strata: tuple[StratumSummary, ...]) -> list[Problem]:
    gaps = np.array(
        [sum(stratum.excluded.get(reason, 0) for reason in _WITHOUT_A_LABEL) for stratum in strata]
    )
    units = gaps + [stratum.units for stratum in strata]
    named = [
        tr(
            "{name} ({gaps:,} of {units:,})",
            name=strata[index].name,
            gaps=int(gaps[index]),
            units=int(units[index]),
        )
        for index in np.flatnonzero(has_more_gaps(gaps, units))
    ]
    warning = Problem(
        "clustered_gaps",
        "Unlabelled units cluster in these strata: {strata}. If they were the hard ones to judge, the "
        "estimates are biased. Label them if you can.",
        strata=first_few(named),
    )
    return [warning] if named else []
