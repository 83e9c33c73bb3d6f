"""Weak points of a sample that every estimate from it inherits."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..messages import Problem, first_few, tr
from ..survey.nonresponse import has_more_gaps
from .summary import NO_PROBABILITY, DesignSummary, StratumSummary
from .units import described

_WITHOUT_A_LABEL = ("unlabelled", "cannot_interpret", "ignored_label", "not_in_layer")
_BEYOND_THE_STUDY_AREA = ("outside_mask", "ignored", "skipped_stratum", NO_PROBABILITY)


def cautions(design: DesignSummary) -> Iterator[Problem]:
    if design.lone_strata:
        yield Problem(
            "lone_strata",
            "These strata have only one labelled unit or cluster, which cannot show their variance: "
            "{strata}. Standard errors assume the largest variance possible there. Label more units.",
            strata=first_few(design.lone_strata),
        )
    if lost := {key: count for key, count in design.excluded.items() if key not in _BEYOND_THE_STUDY_AREA}:
        yield Problem(
            "units_left_out",
            "Units were left out: {reasons}. The estimates assume that they are like the other units of "
            "their stratum.",
            reasons=described(lost),
        )
    yield from _clustered_gaps(design.strata)
    if design.uncovered is not None:
        yield design.uncovered.sentence


def _clustered_gaps(strata: tuple[StratumSummary, ...]) -> list[Problem]:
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
        "Unlabelled units are concentrated in these strata: {strata}. If they were the hard ones to judge, "
        "the estimates are biased. Label them if you can.",
        strata=first_few(named),
    )
    return [warning] if named else []
