"""Which strata make each area uncertain, and where more units would help most."""

from __future__ import annotations

import numpy as np

from ....messages import tr
from ....report.blocks import Section, captioned, paragraph
from ....report.charts.heat_map import share_grid
from ....report.labels import class_mention
from ....report.markup import Content, Element
from ....report.numbers import PERCENT, WHOLE_PERCENT
from ....report.selection import MOST_CHART_ROWS, largest_positions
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
    row = uncertainty.best_stratum[column]
    margin = (assessment.area_ha or assessment.area_proportion)[key].relative_margin
    if margin < _NOTABLE_MARGIN or uncertainty.margin_gain[row, column] < _NOTABLE_GAIN:
        return None
    return paragraph(
        tr(
            "For its size, the least certain area is that of {name}. More sampling would narrow it most in "
            "the stratum “{stratum}”.",
            name=class_mention(view.legend, key),
            stratum=stratum_name(estimation.design, estimation.legend, estimation.design.strata[row]),
        )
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
    for key, gains in zip(shown.keys, uncertainty.margin_gain[:, _columns(view, shown.keys)].T):
        row: list[Content] = [view.label(key), PERCENT.amount(areas[key].relative_margin)]
        for position in largest_positions(gains, 2):
            name = _as_name(stratum_label(estimation.design, estimation.legend, strata[position]))
            row += [name, WHOLE_PERCENT.amount(gains[position])]
        rows.append(row)
    if estimation.design.clusters:
        title = tr("Where {count:,} more clusters would help most", count=uncertainty.extra_units)
    else:
        title = tr("Where {count:,} more units would help most", count=uncertainty.extra_units)
    choices = [
        ColumnGroup(choice, [_as_name(tr("Stratum")), tr("Margin cut by about")])
        for choice in (tr("Best"), tr("Next best"))
    ]
    return captioned(
        title,
        table([tr("Area of the class"), tr("Margin, % of estimate"), *choices], rows),
        tr(
            "A stratum in which no error was seen adds nothing to the variance above, yet can still gain: if "
            "it is large, it may hide much of a class that its few units missed. The cuts allow for this, so "
            "they are a guide for planning."
        ),
        shown.note,
    )
