"""The report on a quantity and its map."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...legend import Legend
from ...messages import ENGLISH, Language, Message, tr
from ...report import references as works
from ...report.blocks import Section, captioned, paragraph, warnings_box
from ...report.charts.histogram import weighted_histogram
from ...report.charts.scatter import scatter_plot
from ...report.checks import checks_section, overruled_box
from ...report.estimate_cells import (
    estimate_cells,
    estimate_headings,
    estimate_notes,
    stacked_cell,
    stacked_notes,
)
from ...report.key_figures import KeyFigure, key_lines, key_table, warnings_notice
from ...report.markup import Element, Text
from ...report.methods import Cited, methods_section
from ...report.numbers import HECTARES, PERCENT, QUANTITY, count, fixed
from ...report.page import page
from ...report.run import Run
from ...report.tables import table
from ...sample.report.design import design_section
from ...sample.report.exclusions import exclusions_section
from ...sample.report.methods import SAMPLING_ERROR_ONLY, check_methods, design_methods, variance_methods
from ...survey.estimate import NORMAL, Estimate
from .result import Errors, QuantityEstimation

_MEAN_ERROR, _RMSE = tr("Mean error (map minus reference)"), tr("Root mean squared error (RMSE)")
ERROR_NAMES = {
    "mean_error": _MEAN_ERROR,
    "mae": tr("Mean absolute error (MAE)"),
    "rmse": _RMSE,
    "efficiency": tr("Efficiency"),
}


def quantity_html(found: QuantityEstimation, run: Run, language: Language = ENGLISH) -> str:
    sections = [
        _findings(found),
        _totals(found),
        _errors(found),
        design_section(found.design, Legend()),
        checks_section(found.checked),
        exclusions_section(found.design, Legend()),
        methods_section(_methods(found), run, SAMPLING_ERROR_ONLY),
    ]
    return page(
        tr("Estimates of a quantity"), found.subject, sections, run, language, found.design.sample_seed
    )


def answer(found: QuantityEstimation) -> Iterator[Message]:
    """The first page, for the log."""
    yield from key_lines(_key_figures(found))
    yield from _sentences(found)


def _key_figures(found: QuantityEstimation) -> list[KeyFigure]:
    errors = found.errors
    figures = [
        (tr("Mean"), found.best_mean),
        (tr("Total"), found.regression_total or found.total),
        (_MEAN_ERROR, errors.mean_error if errors else None),
        (tr("RMSE of the map"), errors.rmse if errors else None),
    ]
    return [KeyFigure(name, figure, QUANTITY) for name, figure in figures if figure]


def _sentences(found: QuantityEstimation) -> Iterator[Message]:
    if found.best_mean is None:
        yield tr("The units are no probability sample, so the figures describe them alone.")
    if found.saving:
        yield tr(
            "Without the map, the same margin would need {times} times as many labels.",
            times=fixed(found.saving, 1),
        )
    if (errors := found.errors) and errors.mean_error.excludes(0):
        too_high = errors.mean_error.estimate > 0
        yield tr("On average the map is too high.") if too_high else tr("On average the map is too low.")
    if (difference := found.mse_difference) and not difference.excludes(0):
        yield tr("The sample cannot tell which of the two maps has the smaller errors.")
    elif difference:
        yield (
            tr("The second map has the smaller errors.")
            if difference.estimate < 0
            else tr("The first map has the smaller errors.")
        )


def _findings(found: QuantityEstimation) -> Section:
    figures = _key_figures(found)
    content = [
        overruled_box(found.checked),
        warnings_notice(found.warnings),
        key_table(tr("Estimates"), tr("Figure"), figures, found.confidence, unit_of_total(found))
        if figures
        else None,
        paragraph(*_sentences(found), style="lead"),
        _chart(found),
        warnings_box(found.warnings),
    ]
    return Section("findings", tr("Main findings"), content)


def _chart(found: QuantityEstimation) -> Element:
    if found.mapped is not None:
        return captioned(
            tr("Map against reference"), scatter_plot(found.mapped, found.reference, found.weight)
        )
    share = tr("Share of the units (%)") if found.mean is None else tr("Share of the area (%)")
    chart = weighted_histogram(found.reference, found.weight, tr("Reference value"), share)
    return captioned(tr("Histogram of the reference values"), chart)


def unit_of_total(found: QuantityEstimation) -> Message | None:
    if not found.size:
        return None
    if found.size_in_hectares:
        return tr(
            "The total is the mean times the area in hectares ({area}). So for tonnes a hectare it is in "
            "tonnes, and for a fraction of cover it is in hectares. For per cent of cover, divide it by 100.",
            area=HECTARES.amount(found.size),
        )
    return tr(
        "The total is the mean times the number of pixels or blocks ({count}), so it is in the unit of the "
        "values.",
        count=count(found.size),
    )


def _table(
    found: QuantityEstimation,
    title: Text,
    every: Sequence[tuple[Message, Estimate | None]],
    *notes: Message | None,
) -> Element:
    figures = [figure for _, figure in every if figure]
    rows = [[name, *estimate_cells(figure, QUANTITY)] for name, figure in every if figure]
    headings = [tr("Figure"), *estimate_headings(found.confidence, figures)]
    return captioned(title, table(headings, rows), *notes, *estimate_notes(found.confidence, figures))


def _totals(found: QuantityEstimation) -> Section | None:
    if found.mean is None:
        return None
    regression = found.regression
    figures = [
        (tr("Mean, with the help of the map"), regression.mean if regression else None),
        (tr("Mean, from the labels alone"), found.mean),
        (tr("Total, with the help of the map"), found.regression_total),
        (tr("Total, from the labels alone"), found.total),
    ]
    own = (
        tr("The map's own mean is {mean}.", mean=QUANTITY.number(regression.map_mean)) if regression else None
    )
    return Section("totals", tr("Mean and total"), _table(found, tr("Estimates"), figures, own))


def _named(errors: Errors) -> list[tuple[Message, Estimate | None]]:
    return [(title, getattr(errors, name)) for name, title in ERROR_NAMES.items()]


def _errors(found: QuantityEstimation) -> Section | None:
    if found.errors is None:
        return None
    meaning = tr("An efficiency of 1 is a perfect map, and 0 is no better than the mean everywhere.")
    caution = tr(
        "If large errors are rare, these intervals can be too narrow even with several hundred units."
    )
    content = [
        _table(found, tr("Over the whole map"), _named(found.errors), meaning, caution),
        _by_range(found),
    ]
    if found.second_errors:
        difference = tr("Mean squared error, second map minus first"), found.mse_difference
        content.append(_table(found, tr("Second map"), [*_named(found.second_errors), difference]))
    return Section("errors", tr("Errors of the map"), content)


def _by_range(found: QuantityEstimation) -> Element | None:
    pairs = [(each.errors.mean_error, each.errors.rmse) for each in found.ranges]
    rows = [
        [
            tr("{lower} to {upper}", lower=QUANTITY.number(each.low), upper=QUANTITY.number(each.high)),
            count(each.units),
            PERCENT.number(each.share),
            *(stacked_cell(figure, QUANTITY) for figure in pair),
        ]
        for each, pair in zip(found.ranges, pairs)
    ]
    headings = [tr("Mapped value"), tr("Units"), tr("Share of the area (%)"), _MEAN_ERROR, _RMSE]
    notes = stacked_notes(found.confidence, [figure for pair in pairs for figure in pair])
    return captioned(tr("By range of the mapped value"), table(headings, rows), *notes) if rows else None


def _methods(found: QuantityEstimation) -> Iterator[Message | Cited | None]:
    yield from design_methods(found.design, found.size if found.size_in_hectares else None)
    yield from check_methods(found.checked)
    yield tr("Means and errors were weighted by the area that each unit stands for.")
    if found.regression and found.regression.separate:
        yield tr(
            "The regression estimator used the map's known mean, with a least-squares slope in each stratum."
        )
    elif found.regression:
        yield tr(
            "The regression estimator used the map's known mean, with one slope for all strata and g-weights "
            "in its variance."
        )
    yield from variance_methods(found.design, found.confidence, of_shares=False)
    if found.confidence.interval != NORMAL:
        yield Cited(
            tr("Confidence limits use Student's t, widened for skewness as in Hall (1992)."),
            [works.HALL_1992],
        )
