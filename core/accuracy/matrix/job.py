"""Accuracy, and with stratum sizes area, from an error matrix that is already made."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

import numpy as np

from ...checks import Checks
from ...errors import InputError
from ...legend import Legend, ordered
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
from ...tables.matching import Matcher
from ...tables.table import Categories, Cells, too_many_classes, with_other_sheets
from ..estimate.result import Estimation
from ..estimators import Assessor
from ..named_classes import target_positions
from ..without_sampling import assess_amounts
from .checks import check_classes, check_strata, label_warnings
from .reading import ErrorMatrix, read_matrix
from .result import BareMatrix
from .words import MAP, OPPOSITE


@dataclass(frozen=True)
class MatrixRequest:
    cells: Cells
    rows: str  # MAP or REFERENCE
    strata: Strata | None = None
    legend: Legend = field(default_factory=Legend)
    confidence: Confidence = field(default_factory=Confidence)
    fpc: bool = False
    accept: tuple[str, ...] = ()
    key_classes: tuple[str, ...] = ()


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
    if strata:
        strata = strata.regrouped([key if size > 0 else "" for key, size in zip(strata.keys, strata.sizes)])
    warnings = [*matrix.warnings, *label_warnings(matrix, legend)]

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
    amounts = np.zeros((len(classes), len(classes)))
    np.add.at(amounts, (pairs.mapped, pairs.reference), matrix.values[row, column])
    checked = check_classes(amounts, classes, matrix, legend, strata, Checks(request.accept))
    if strata:
        check_strata(strata, matrix, legend)
    keys = target_positions(request.key_classes, merged, legend, "KEY_CLASSES")
    if not matrix.is_counts:
        assessment = assess_amounts(amounts, classes, None)
        return BareMatrix(
            matrix.name, assessment, merged, None, None, tuple(warnings), checked, source, request.confidence
        )

    design = _design(matrix, row, column, strata, request.fpc)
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
        key_classes=tuple(classes[position] for position in keys),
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


def _with_legend_keys(strata: Strata, legend: Legend) -> Strata:
    """The table may name the classes that the legend has codes for."""
    matcher = Matcher((), replace(legend, groups={}))
    keys = tuple(matcher.match(key) or key for key in strata.keys)
    return replace(strata, keys=keys) if len(set(keys)) == len(keys) else strata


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
