"""Which strata make each area uncertain, and where more units would help most."""

from __future__ import annotations

import numpy as np

from ....messages import tr
from ....report.blocks import Section, captioned, paragraph
from ....report.charts.heat_map import share_grid
from ....report.labels import class_mention
from ....report.markup import Content, Element
from ....report.numbers import PERCENT, UNDEFINED, WHOLE_PERCENT
from ....report.selection import MOST_CHART_ROWS
from ....report.tables import ColumnGroup, table
from ....sample.report.design import stratum_label, stratum_name
from ...report.view import SampleView
from ..result import Estimation

_MOST_STRATA = 20
_NOTABLE_MARGIN = 0.1  # of the estimate
_NOTABLE_GAIN = 0.05


def uncertainty_section(estimation: Estimation, view: SampleView) -> Section | None:
    if not estimation.design.has_strata or len(estimation.design.strata) < 2 or len(view.sizes) < 2:
        return None
    introduction = tr(
        "Any stratum can add to the variance of every area, and so to its margin. A large stratum with few "
        "units usually adds most, even to the areas of other classes."
    )
    content = [paragraph(introduction), _shares(estimation, view), _gains(estimation, view)]
    return Section("uncertainty", tr("Where the uncertainty comes from"), content)


def uncertainty_finding(estimation: Estimation, view: SampleView) -> Content:
    key, assessment = estimation.least_certain_class, view.assessment
    if key is None or not estimation.design.has_strata or len(estimation.design.strata) < 2:
        return None
    uncertainty, column = assessment.uncertainty, assessment.classes.index(key)
    row, cautious = int(uncertainty.seen_gain[:, column].argmax()), uncertainty.best_stratum[column]
    margin = (assessment.area_ha or assessment.area_proportion)[key].relative_margin
    if margin < _NOTABLE_MARGIN or uncertainty.seen_gain[row, column] < _NOTABLE_GAIN:
        return None
    design = estimation.design
    best, hiding = (stratum_name(design, estimation.legend, design.strata[each]) for each in (row, cautious))
    return paragraph(
        tr(
            "More sampling would narrow the margin of {name} most in the stratum “{stratum}”.",
            name=class_mention(view.legend, key),
            stratum=best,
        ),
        None
        if cautious == row
        else tr("Add units in “{stratum}” too, as it may hide more than the sample found.", stratum=hiding),
    )


def _as_name(content: Content) -> Element:
    return Element("div", content, class_="name")


def _columns(view: SampleView, keys: tuple[str, ...]) -> list[int]:
    return [view.assessment.classes.index(key) for key in keys]


def _shares(estimation: Estimation, view: SampleView) -> Element:
    shown, strata = view.shown(MOST_CHART_ROWS), estimation.design.strata
    shares = view.assessment.uncertainty.variance_share[:, _columns(view, shown.keys)].T
    kept = np.sort(np.argsort(-np.nansum(shares, axis=0), kind="stable")[:_MOST_STRATA])
    omitted = tr(
        "Only the {shown:,} strata of {total:,} that add most are shown.", shown=len(kept), total=len(strata)
    )
    return share_grid(
        tr("Each stratum's share of an area's variance, in per cent"),
        (tr("Area of the class"), [view.label(key) for key in shown.keys]),
        (
            tr("Stratum"),
            [stratum_label(estimation.design, estimation.legend, strata[position]) for position in kept],
        ),
        shares[:, kept],
        omitted if len(kept) < len(strata) else tr("A row adds up to 100."),
        tr("An empty cell is 0."),
        tr(
            "Units in these strata, from left to right: {counts}.",
            counts=[str(strata[at].units) for at in kept],
        ),
        tr("A dash means that the sample shows no variance for the area.")
        if np.isnan(shares).any()
        else None,
        shown.note,
    )


def _gains(estimation: Estimation, view: SampleView) -> Element:
    shown, strata, uncertainty = (
        view.shown(MOST_CHART_ROWS),
        estimation.design.strata,
        view.assessment.uncertainty,
    )
    areas = view.assessment.area_ha or view.assessment.area_proportion
    rows = []
    for key, column in zip(shown.keys, _columns(view, shown.keys)):
        row: list[Content] = [view.label(key), PERCENT.amount(areas[key].relative_margin)]
        for gains in (uncertainty.seen_gain[:, column], uncertainty.margin_gain[:, column]):
            best = int(gains.argmax())
            name = _as_name(stratum_label(estimation.design, estimation.legend, strata[best]))
            row += [name, WHOLE_PERCENT.amount(gains[best])] if gains[best] else [UNDEFINED, UNDEFINED]
        rows.append(row)
    if estimation.design.clusters:
        title = tr("Where {count:,} more clusters would help most", count=uncertainty.extra_units)
    else:
        title = tr("Where {count:,} more units would help most", count=uncertainty.extra_units)
    choices = [
        ColumnGroup(choice, [_as_name(tr("Stratum")), tr("Margin cut by about")])
        for choice in (tr("By the variance above"), tr("Allowing for missed errors"))
    ]
    return captioned(
        title,
        table([tr("Area of the class"), tr("Margin, % of estimate"), *choices], rows),
        tr(
            "The first choice weighs each stratum's share of the variance against the units that it already "
            "has. The second also allows that a large stratum may hide a class that its few units missed. "
            "Where the two differ, add units to both."
        ),
        shown.note,
    )
