"""Whether a matrix's labels are classes, and whether they fit the legend and the strata."""

from __future__ import annotations

from functools import reduce
from itertools import compress, takewhile
from operator import and_

import numpy as np

from ...checks import Checked, Checks
from ...errors import DesignError, InputError
from ...legend import Legend, is_code, ordered
from ...messages import Problem, first_few, tr
from ...strata import Strata
from ...tables.class_codes import no_answer_codes, unlike_codes
from ...tables.matching import with_counts
from .derived_lines import derived_lines
from .reading import ErrorMatrix


def check_classes(
    amounts: np.ndarray,
    classes: tuple[str, ...],
    matrix: ErrorMatrix,
    legend: Legend,
    strata: Strata | None,
    checks: Checks,
) -> Checked:
    on_both_axes = set(matrix.mapped) & set(matrix.reference)
    known = set(map(legend.group, [*legend.declared, *on_both_axes]))
    remedy = tr("Give each class the same label on both axes of the matrix.")
    unlike = unlike_codes(amounts, classes, known, remedy)
    checks.run("unlike_codes", unlike)
    remedy = tr("Delete them from the matrix or, if they are classes, add them to LEGEND.")
    checks.run("new_classes", no_answer_codes(amounts, classes, known, remedy))
    stated = {*legend.declared, *legend.groups.values()}
    shares = dict(zip(strata.keys, strata.shares.tolist())) if strata else {}
    # In a square matrix, unlike codes explain the labels that one axis lacks.
    if not (matrix.from_pairs or (unlike and len(matrix.mapped) == len(matrix.reference))):
        checks.run("new_classes", _maybe_not_classes(matrix, {*stated, *shares}))
    # A stratum as large as all the others may be their total.
    stated |= {key for key, share in shares.items() if abs(share - 0.5) > 0.001}
    if derived := ordered(key for key in derived_lines(matrix) if key not in stated):
        problem = Problem(
            "derived_lines",
            "These rows or columns of the matrix look like totals or accuracies of the others: {labels}. "
            "If they are classes, add them to LEGEND. If they are not, delete them.",
            labels=first_few(derived),
        )
        checks.run("new_classes", problem)
    return checks.checked()


def _maybe_not_classes(matrix: ErrorMatrix, stated: set[str]) -> Problem | None:
    """A year or a measure is at the edge and on one axis only, or has the only fractions in the matrix."""
    axes, sure = (matrix.mapped, matrix.reference), set(matrix.mapped) & set(matrix.reference)
    if codes := [key for key in sure if is_code(key)]:
        longest = max(map(len, codes)) + 1
        sure |= {key for key in matrix.mapped + matrix.reference if is_code(key) and len(key) <= longest}
    doubtful: list[str] = []
    for axis, sums in zip(axes, (matrix.values.sum(axis=1), matrix.values.sum(axis=0))):
        used = list(compress(axis, sums))
        for edge in (used, used[::-1]):
            doubtful += takewhile(lambda key: key not in sure, edge)
    fractions = np.argwhere(matrix.values % 1)
    if len(fractions):
        pairs = ({matrix.mapped[row], matrix.reference[column]} for row, column in fractions)
        # It takes two other classes to make a matrix without it.
        doubtful += (key for key in sorted(reduce(and_, pairs)) if len(sure - {key}) > 1)
    if not (labels := ordered(key for key in doubtful if key not in stated)):
        return None
    return Problem(
        "maybe_not_classes",
        "It is not clear whether these rows or columns of the matrix are classes: {labels}. If they are not, "
        "delete them. If they are, spell each alike on both axes, or add it to LEGEND.",
        labels=first_few(labels),
    )


def check_strata(strata: Strata, matrix: ErrorMatrix, legend: Legend) -> None:
    if not matrix.is_counts:
        raise DesignError(
            "counts_needed",
            "'{table}' holds shares, per cent or areas, not whole counts. Areas and their intervals "
            "need the number of sample units in each cell. Give the counts, or leave STRATA_TABLE out.",
            table=matrix.name,
        )
    units = {key: int(count) for key, count in zip(matrix.mapped, matrix.values.sum(axis=1)) if count}
    if unknown := {key: count for key, count in units.items() if key not in strata.keys}:
        remedy = tr("Add the classes to STRATA_TABLE, or label them alike in both files.")
        if not matrix.from_pairs and set(matrix.reference) <= set(strata.keys):
            remedy = tr("Add the classes to STRATA_TABLE, and check ROWS.")
        raise DesignError(
            "strata_without_size",
            "These map classes of '{table}' have units but no size: {unknown}. The strata are: {strata}. "
            "{remedy}",
            remedy=remedy,
            table=matrix.name,
            unknown=with_counts(unknown),
            strata=first_few(strata.keys, 20),
        )
    if empty := [(key, share) for key, share in zip(strata.keys, strata.shares.tolist()) if key not in units]:
        raise DesignError(
            "empty_strata",
            "'{table}' has no unit in these strata: {strata}. Label units there, add each one's size to "
            "a similar stratum, or delete it from STRATA_TABLE to leave its area out.",
            table=matrix.name,
            strata=first_few(
                tr("'{name}' ({share:.3g}% of the area)", name=legend.name(key), share=100 * share)
                for key, share in empty
            ),
        )


def label_warnings(matrix: ErrorMatrix, legend: Legend) -> list[Problem]:
    warnings = []
    if lopsided := set(matrix.mapped) ^ set(matrix.reference):
        warnings.append(
            Problem(
                "one_sided_classes",
                "These classes are on one axis of the matrix only, so none of their units counts as right: "
                "{classes}. If one is a typing mistake or is not a class, correct the file.",
                classes=first_few(
                    legend.name(key) for key in matrix.mapped + matrix.reference if key in lopsided
                ),
            )
        )
    labels = ordered(matrix.mapped + matrix.reference)
    known = {*legend.declared, *legend.groups.values()}
    if known and (unknown := [key for key in labels if key not in known]):
        if len(unknown) == len(labels):
            raise InputError(
                "legend_unrelated",
                "LEGEND has none of the classes of '{table}': {classes}. Add them as codes or names.",
                table=matrix.name,
                classes=first_few(unknown),
            )
        warnings.append(
            Problem(
                "not_in_legend", "These classes are not in LEGEND: {classes}.", classes=first_few(unknown)
            )
        )
    return warnings
