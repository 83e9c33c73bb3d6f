"""The named checks that guard every estimate. A failed one refuses the run, unless the user accepts it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from .errors import DesignError, InputError
from .messages import Message, Problem, tr


@dataclass(frozen=True)
class Check:
    looks_for: Message
    shows: Message  # when it passes


CHECKS = {
    "missing_units": Check(
        tr("deleted units"),
        tr("No units were taken out of the sample, except from the end of its shuffled order."),
    ),
    "repeated_places": Check(
        tr("duplicate locations"), tr("No place is counted as several independent units.")
    ),
    "moved_units": Check(tr("moved points"), tr("The units are still where they were drawn.")),
    "changed_map": Check(
        tr("changes to the map after the draw"),
        tr("The map covers the sampled area, and was not corrected at the sample's points."),
    ),
    "other_strata": Check(
        tr("undeclared strata"), tr("Nothing in the sample points to other strata than those that were used.")
    ),
    "uneven_cover": Check(
        tr("gaps in spatial coverage"), tr("The labelled units are spread over the whole area.")
    ),
    "new_classes": Check(tr("unknown labels"), tr("Every reference label is a known class.")),
    "unlike_codes": Check(
        tr("mismatched class codes"), tr("The map and the reference use the same codes for their classes.")
    ),
    "not_quantities": Check(
        tr("codes mistaken for quantities"),
        tr("The numbers are quantities, and not codes for classes or for no answer."),
    ),
}


@dataclass(frozen=True)
class Checked:
    passed: tuple[str, ...] = ()
    accepted: Mapping[str, Problem] = field(default_factory=dict)  # the failures that the user overruled

    @property
    def warnings(self) -> list[Problem]:
        return [
            Problem(
                "check_overruled",
                "The check {check} failed, and was overruled with ACCEPT. {evidence}",
                check=name,
                evidence=evidence,
            )
            for name, evidence in self.accepted.items()
        ]


class Checks:
    """The checks of one run."""

    def __init__(self, accept: Iterable[str] = ()) -> None:
        self._accept = {name.strip().casefold() for name in accept}
        self._outcomes: dict[str, Problem | None] = {}
        if unknown := sorted(self._accept - set(CHECKS)):
            raise InputError(
                "unknown_check",
                "ACCEPT lists '{name}', which is not the name of a check. The checks are: {checks}.",
                name=unknown[0],
                checks=list(CHECKS),
            )

    def run(self, name: str, failure: Problem | None) -> None:
        """`failure` gives the evidence and the remedy, or is None if the check passed."""
        if failure is not None and name not in self._accept:
            raise DesignError(
                "check_failed",
                "The check {check} failed. {evidence} If you are sure that the figures would be right "
                "anyway, set ACCEPT to {check}. The report will then say so.",
                check=name,
                evidence=failure,
            )
        self._outcomes[name] = self._outcomes.get(name) or failure

    def checked(self) -> Checked:
        outcomes = {name: self._outcomes[name] for name in CHECKS if name in self._outcomes}
        return Checked(
            tuple(name for name, failure in outcomes.items() if failure is None),
            {name: failure for name, failure in outcomes.items() if failure is not None},
        )
