"""The sheets that each kind of result has."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...messages import Message, tr
from ...report.area_units import area_unit
from ...report.columns import estimate_columns
from ...report.labels import class_name
from ...report.workbook import Sheet, Workbook, warning_facts
from ...sample.report.workbook_facts import sample_facts
from ...sample.summary import NONE
from ..change.report import data_tables as change_tables
from ..change.report.rates import measured
from ..change.result import ChangeEstimation
from ..estimate.report.data_tables import subregion_columns
from ..estimate.result import Estimation
from ..quantity.report import ERROR_NAMES, unit_of_total
from ..quantity.report_data import figure_columns
from ..quantity.result import QuantityEstimation
from ..report.data_tables import class_columns, matrix_columns
from ..result import MapAccuracy
from .headings import MAP_ACCURACY, SAMPLE_AGREEMENT, sheet

_MOST_CLASSES_IN_A_SQUARE = 255  # the list of pairs has any number
_CHANGES = {
    "period": tr("Period"),
    "year": tr("Year"),
    "step": tr("From each date to the next"),
    "contrast": tr("Last minus first"),
    "undated": tr("Events with no year"),
    "gain": tr("Gain"),
    "loss": tr("Loss"),
    "net": tr("Net change"),
}
_ERRORS = {**ERROR_NAMES, "mse": tr("Mean squared error")}
_QUANTITIES = {
    "mean": tr("Mean, from the labels alone"),
    "total": tr("Total, from the labels alone"),
    "regression_mean": tr("Mean, with the help of the map"),
    "regression_total": tr("Total, with the help of the map"),
    **_ERRORS,
    **{
        f"second_{name}": tr("{subject}: {title}", subject=tr("Second map"), title=words)
        for name, words in _ERRORS.items()
    },
    "mse_difference": tr("Mean squared error, second map minus first"),
}


def accuracy_workbook(result: MapAccuracy, counted: str, has_matrix: bool) -> Workbook:
    assessment, columns = result.assessment, class_columns(result, counted)
    names = list(columns)
    areas, accuracies = (
        names[: names.index("users_acc")],
        ["class", "name", *names[names.index("users_acc") :]],
    )
    sample_only = _is_sample_only(result)
    title = tr("Per cent of the sample") if sample_only else tr("Areas")
    sheets = [sheet(title, {name: columns[name] for name in areas})]
    if has_matrix:
        parts = (SAMPLE_AGREEMENT if sample_only else MAP_ACCURACY).split()
        overall = estimate_columns({"": assessment.overall_accuracy}, ("",), *parts)
        sheets += [
            sheet(accuracy_title(result), overall),
            sheet(
                tr("Class accuracy in the sample") if sample_only else tr("Class accuracy"),
                {name: columns[name] for name in accuracies},
            ),
            *_squares(result),
            sheet(tr("Pairs"), matrix_columns(result, counted)),
        ]
    facts = warning_facts(result.checked, result.warnings)
    if sample_only:
        facts.insert(0, (tr("Warnings"), tr("These figures describe the sample only")))
    if isinstance(result, Estimation):
        sheets.append(sheet(tr("Subregions"), subregion_columns(result)))
        facts = [*sample_facts(result.design, result.confidence, assessment.area_proportion.values()), *facts]
    return Workbook(tr("Areas and accuracies"), result.subject, facts, sheets)


def accuracy_title(result: MapAccuracy) -> Message:
    return tr("Agreement in the sample") if _is_sample_only(result) else tr("Overall accuracy")


def change_workbook(change: ChangeEstimation) -> Workbook:
    sheets = [
        sheet(tr("Annual rates"), change_tables.rate_columns(change), _CHANGES),
        sheet(tr("Areas"), change_tables.area_columns(change)),
        sheet(tr("Transitions"), change_tables.transition_columns(change)),
        sheet(tr("Gain and loss"), change_tables.balance_columns(change), _CHANGES),
    ]
    rates = change.whole.rates
    facts = [
        *([(tr("Annual rates"), measured(change))] if rates else []),
        *sample_facts(
            change.design, change.confidence, [rate.annual for rate in rates.periods] if rates else []
        ),
        *warning_facts(change.checked, change.warnings),
    ]
    return Workbook(tr("Change over time"), change.subject, facts, sheets)


def quantity_workbook(found: QuantityEstimation) -> Workbook:
    facts = [
        *sample_facts(found.design, found.confidence, [found.mean] if found.mean else []),
        *warning_facts(found.checked, found.warnings),
    ]
    if meaning := unit_of_total(found):
        facts.insert(0, (tr("Total"), meaning))
    sheets = [sheet(tr("Estimates"), figure_columns(found), _QUANTITIES)]
    return Workbook(tr("Estimates of a quantity"), found.subject, facts, sheets)


def _is_sample_only(result: MapAccuracy) -> bool:
    return isinstance(result, Estimation) and result.design.kind == NONE


def _squares(result: MapAccuracy) -> Iterator[Sheet]:
    assessment, hectares = result.assessment, result.matrix_ha
    if len(assessment.classes) > _MOST_CLASSES_IN_A_SQUARE:
        return
    names = [*(class_name(result.legend, key) for key in assessment.classes), tr("Total")]

    def square(title: Message, cells: np.ndarray) -> Sheet:
        cells = np.vstack([cells, cells.sum(axis=0)])
        columns = [*cells.T.tolist(), cells.sum(axis=1).tolist()]
        return Sheet(title, [(tr("Map in rows, reference in columns"), names), *zip(names, columns)])

    yield square(tr("Error matrix"), assessment.counts)
    yield square(tr("Error matrix ({unit})", unit="%"), 100 * assessment.matrix)
    if hectares is not None:
        yield square(tr("Error matrix ({unit})", unit=area_unit().symbol), hectares / area_unit().hectares)
