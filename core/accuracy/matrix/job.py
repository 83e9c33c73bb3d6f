"""Accuracy, and with stratum sizes area, from an error matrix that is already made."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import takewhile

import numpy as np

from ...checks import Checked, Checks
from ...errors import DesignError, InputError
from ...legend import Legend, is_code, ordered
from ...limits import MAX_CLASSES
from ...messages import Message, Problem, first_few, tr
from ...sample.cautions import cautions
from ...sample.class_pairs import ClassPairs
from ...sample.map_and_strata import Relation
from ...sample.population import UNKNOWN_POPULATION
from ...sample.summary import NONE, STRATIFIED, DesignSummary
from ...sample.weighting import summarise_strata, usable_pixels
from ...strata import Strata
from ...survey.design import Design
from ...survey.estimate import Confidence
from ...tables.class_codes import no_answer_codes, unlike_codes
from ...tables.matching import Matcher, with_counts
from ...tables.table import Categories, Cells, too_many_classes, with_other_sheets
from ..estimate.result import Estimation
from ..estimators import Assessor
from ..without_sampling import assess_amounts
from .reading import ErrorMatrix, read_matrix
from .result import BareMatrix
from .words import MAP, OPPOSITE, is_summary


@dataclass(frozen=True)
class MatrixRequest:
    cells: Cells
    rows: str  # MAP or REFERENCE
    strata: Strata | None = None
    legend: Legend = field(default_factory=Legend)
    confidence: Confidence = field(default_factory=Confidence)
    fpc: bool = False
    accept: tuple[str, ...] = ()


def assess_matrix(request: MatrixRequest) -> Estimation | BareMatrix:
    """Counts are a sample, stratified by map class if there are strata (Olofsson et al. 2014)."""
    if request.rows not in OPPOSITE:
        raise InputError(
            "rows_needed",
            "Say which way round the matrix is: set ROWS to map if each row is a class of the map, or to "
            "reference if each row is a reference class. Both are common, and a wrong guess would swap "
            "user's and producer's accuracy.",
        )
    strata = request.strata and _with_legend_keys(request.strata, request.legend)
    legend = request.legend.over(strata.legend) if strata else request.legend
    matrix = _read(request, Matcher(strata.keys if strata else (), legend))
    strata = strata and _sampled_strata(strata, matrix, legend)
    warnings = [*matrix.warnings, *_label_warnings(matrix, legend)]

    groups = tuple(map(legend.group, strata.keys if strata else ()))
    classes = ordered(
        [*legend.merged().declared, *groups, *map(legend.group, matrix.mapped + matrix.reference)]
    )
    if len(classes) > MAX_CLASSES:
        raise too_many_classes(matrix.name)
    row, column = np.nonzero(matrix.values)
    pairs = ClassPairs.of_labels(
        *(
            Categories.of([legend.group(key) for key in keys]).positions(classes)[index]
            for keys, index in ((matrix.mapped, row), (matrix.reference, column))
        )
    )
    merged, source = legend.merged().completed(classes), _source(request, matrix)
    design = _design(matrix, row, column, strata, request.fpc)
    amounts = np.zeros((len(classes), len(classes)))
    np.add.at(amounts, (pairs.mapped, pairs.reference), matrix.values[row, column])
    checked = _checked(amounts, classes, matrix, legend, groups, Checks(request.accept))
    if not matrix.is_counts:
        assessment = assess_amounts(amounts, classes, None)
        return BareMatrix(
            matrix.name, assessment, merged, None, None, tuple(warnings), checked, source, request.confidence
        )

    relation = (
        Relation(True, strata.regrouped(groups), tuple(zip(groups))) if strata else Relation(False, None)
    )
    total_ha = strata.total_ha if strata else None
    by_stratum = summarise_strata(
        replace(strata or UNKNOWN_POPULATION, legend=legend), design, design.units_by_stratum
    )
    summary = DesignSummary(STRATIFIED if strata else NONE, by_stratum, source, bool(strata), request.fpc)
    return Estimation(
        subject=matrix.name,
        assessment=Assessor(design, classes, total_ha, request.confidence).assess(
            pairs, relation.holds(classes)
        ),
        legend=merged,
        total_ha=total_ha,
        mapped_share=relation.class_shares(classes),
        warnings=(*warnings, *cautions(summary)),
        checked=checked,
        design=summary,
        confidence=request.confidence,
    )


def _read(request: MatrixRequest, matcher: Matcher) -> ErrorMatrix:
    try:
        return read_matrix(request.cells, request.rows, matcher.match)
    except InputError as error:
        if not request.cells.other_sheets:
            raise
        raise InputError.of(
            Problem(
                error.code, "{problem}", problem=with_other_sheets(error.message, request.cells.other_sheets)
            )
        ) from error


def _checked(
    amounts: np.ndarray,
    classes: tuple[str, ...],
    matrix: ErrorMatrix,
    legend: Legend,
    strata: tuple[str, ...],
    checks: Checks,
) -> Checked:
    on_both_axes = set(matrix.mapped) & set(matrix.reference)
    known = set(map(legend.group, [*legend.declared, *on_both_axes]))
    remedy = tr("Give each class the same label on both axes of the matrix.")
    unlike = unlike_codes(amounts, classes, known, remedy)
    checks.run("unlike_codes", unlike)
    remedy = tr("Delete them from the matrix or, if they are classes, add them to LEGEND.")
    checks.run("new_classes", no_answer_codes(amounts, classes, known, remedy))
    if not (unlike or matrix.from_pairs):
        stated = {*legend.declared, *legend.groups.values(), *strata}
        checks.run("new_classes", _maybe_not_classes(matrix, stated, remedy))
    return checks.checked()


def _maybe_not_classes(matrix: ErrorMatrix, stated: set[str], remedy: Message) -> Problem | None:
    """At the edge of the block, a label that the other axis lacks may head a year or a measure."""
    sure = set(matrix.mapped) & set(matrix.reference)
    if not matrix.is_counts:  # "PA" may be pasture, or producer's accuracy
        sure = {key for key in sure if not is_summary(key)}
    if any(map(is_code, sure)):
        sure |= set(filter(is_code, matrix.mapped + matrix.reference))
    sure |= stated
    edges = [edge for axis in (matrix.mapped, matrix.reference) for edge in (axis, axis[::-1])]
    doubtful = dict.fromkeys(key for edge in edges for key in takewhile(lambda key: key not in sure, edge))
    if not doubtful:
        return None
    return Problem(
        "maybe_not_classes",
        "It is not clear whether these rows or columns at the edge of the matrix are classes: {labels}. "
        "{remedy}",
        labels=first_few(doubtful),
        remedy=remedy,
    )


def _with_legend_keys(strata: Strata, legend: Legend) -> Strata:
    """The table may name the classes that the legend has codes for."""
    matcher = Matcher((), replace(legend, groups={}))
    keys = tuple(matcher.match(key) or key for key in strata.keys)
    return replace(strata, keys=keys) if len(set(keys)) == len(keys) else strata


def _sampled_strata(strata: Strata, matrix: ErrorMatrix, legend: Legend) -> Strata:
    if not matrix.is_counts:
        raise DesignError(
            "counts_needed",
            "'{table}' holds shares, per cent or areas, not whole counts. Areas and their intervals "
            "need the number of sample units in each cell. Give the counts, or leave STRATA_TABLE out.",
            table=matrix.name,
        )
    strata = strata.regrouped([key if size > 0 else "" for key, size in zip(strata.keys, strata.sizes)])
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
    return strata


def _label_warnings(matrix: ErrorMatrix, legend: Legend) -> list[Problem]:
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


def _design(
    matrix: ErrorMatrix, row: np.ndarray, column: np.ndarray, strata: Strata | None, fpc: bool
) -> Design:
    """Each filled cell is one element, which stands for its count."""
    repeats = matrix.values[row, column]
    design = Design(np.zeros(len(row), np.intp), np.ones(1), fpc=fpc, repeats=repeats)
    if strata:
        stratum = Categories.of(matrix.mapped).positions(strata.keys)[row]
        design = replace(design, stratum=stratum, stratum_size=strata.sizes)
    return replace(design, stratum_pixels=usable_pixels(strata, design.units_by_stratum, fpc))


def _source(request: MatrixRequest, matrix: ErrorMatrix) -> Message:
    if request.strata:
        design = tr("The map's classes are the strata, and their sizes come from a table.")
    elif matrix.is_counts:
        design = tr("No stratum sizes were given, so the figures describe the sample, not the whole map.")
    else:
        design = tr(
            "Its cells are not whole counts, so the figures describe the matrix and have no intervals."
        )
    rows = (
        tr("The rows of '{table}' were read as the map.", table=matrix.name)
        if request.rows == MAP
        else tr("The rows of '{table}' were read as the reference.", table=matrix.name)
    )
    if matrix.from_pairs:
        rows = tr("'{table}' was read as a list of pairs with their counts.", table=matrix.name)
    if not matrix.unused:
        return tr("{rows} {design}", rows=rows, design=design)
    return tr(
        "{rows} {design} Not read as classes: {labels}.",
        rows=rows,
        design=design,
        labels=first_few(matrix.unused),
    )
