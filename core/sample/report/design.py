"""The sample design, by stratum."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...legend import Legend
from ...messages import Message, first_few, tr
from ...report.area_units import area_unit
from ...report.blocks import Section, captioned, paragraph
from ...report.labels import class_label
from ...report.markup import Content, Element, Text
from ...report.numbers import HECTARES, SHARE, count
from ...report.pixel_area import pixel_area_sentence
from ...report.selection import MOST_TABLE_ROWS, largest
from ...report.tables import table
from ..summary import NONE, POST_STRATIFIED, SIMPLE, STRATIFIED, DesignSummary, StratumSummary

_KINDS = {
    STRATIFIED: tr("The sample is analysed as a stratified random sample."),
    POST_STRATIFIED: tr("The sample is analysed as an equal-probability sample, stratified after the draw."),
    SIMPLE: tr("The sample is analysed as a simple random sample, with no strata."),
    NONE: tr("The sample is analysed with no design, so no unit stands for more than itself."),
}


def design_section(design: DesignSummary, legend: Legend, remark: Message | None = None) -> Section:
    basis = design.basis if design.kind != NONE else None
    content = [
        paragraph(_KINDS[design.kind], design.source, pixel_area_sentence(basis) if basis else None),
        paragraph(*unit_sentences(design), remark),
        _strata_table(design, legend) if design.has_strata else None,
    ]
    return Section("design", tr("Sample design"), content)


def unit_sentences(design: DesignSummary) -> Iterator[Message]:
    """What sets the units apart from single pixels with one label each."""
    if design.weighted:
        yield tr(
            "Each unit had its own weight. Areas are sums of weights, so the whole area is an estimate too."
        )
    if design.clusters and design.weighted:
        yield tr(
            "The units were taken in two stages, so variances were computed between the totals of the "
            "clusters ({clusters:,} in all).",
            clusters=design.clusters,
        )
    elif design.clusters:
        yield tr(
            "The units were taken in one-stage clusters ({clusters:,} in all), so variances were computed "
            "between clusters and not between units.",
            clusters=design.clusters,
        )
    if design.unequal_areas:
        yield tr("Units differed in area, and each was weighted by its own.")
    if design.fractional:
        yield tr(
            "Reference labels were fractions, and a unit counted towards each class by the share that it "
            "held."
        )


def _is_named_class(design: DesignSummary, legend: Legend, stratum: StratumSummary) -> bool:
    return design.strata_are_map_classes and stratum.key in legend.names


def stratum_name(design: DesignSummary, legend: Legend, stratum: StratumSummary) -> str:
    return legend.name(stratum.key) if _is_named_class(design, legend, stratum) else stratum.name


def stratum_label(design: DesignSummary, legend: Legend, stratum: StratumSummary) -> Content:
    if _is_named_class(design, legend, stratum):
        return class_label(legend, stratum.key)
    return Element("span", Element("bdi", stratum.name), class_="label")


def skipped_sentence(design: DesignSummary) -> Message | None:
    names = first_few(tr("“{name}”", name=name) for name in design.skipped)
    return (
        tr("The estimates do not cover these strata, which were left out: {names}.", names=names)
        if names
        else None
    )


def _strata_table(design: DesignSummary, legend: Legend) -> Element:
    strata = {stratum.key: stratum for stratum in design.strata}
    shown = largest({key: stratum.share for key, stratum in strata.items()}, MOST_TABLE_ROWS)
    columns: list[tuple[Message, dict[str, float | None], Callable[[float], Text]]] = [
        (tr("Pixels"), {key: stratum.pixels for key, stratum in strata.items()}, count),
        (
            tr("Area ({unit})", unit=area_unit().symbol),
            {key: stratum.area_ha for key, stratum in strata.items()},
            HECTARES.number,
        ),
        (tr("Share (%)"), {key: stratum.share for key, stratum in strata.items()}, SHARE.number),
        (tr("Units used"), {key: stratum.units for key, stratum in strata.items()}, count),
        (tr("Units left out"), {key: stratum.excluded_units for key, stratum in strata.items()}, count),
    ]
    headings = [tr("Stratum")]
    rows: list[list[Content]] = [[stratum_label(design, legend, strata[key])] for key in shown.keys]
    total: list[Content] = [tr("All strata")]
    for heading, values, write in columns:
        known = {key: value for key, value in values.items() if value is not None}
        if len(known) == len(values):
            headings.append(heading)
            total.append(write(sum(known.values())))
            for key, row in zip(shown.keys, rows):
                row.append(write(known[key]))
    return captioned(tr("Strata"), table(headings, rows, total), shown.note)
