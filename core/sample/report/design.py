"""The sample design, by stratum."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import asdict

from ...accuracy.estimate.report.training import training_sentence
from ...accuracy.estimate.result import Estimation
from ...messages import Language, Message, first_few, tr
from ...report.json_values import Json, basis_json, plain, plain_count, plain_counts
from ...report.labels import class_label
from ...report.markup import Content, Element, Text
from ...report.numbers import HECTARES, SHARE, count
from ...report.page import Section, captioned, paragraph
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


def design_section(estimation: Estimation) -> Section:
    design = estimation.design
    basis = design.basis if design.kind != NONE else None
    content = [
        paragraph(_KINDS[design.kind], design.source, pixel_area_sentence(basis) if basis else None),
        paragraph(*unit_sentences(design), training_sentence(estimation)),
        _strata_table(estimation) if design.has_strata else None,
    ]
    return Section("design", tr("Sample design"), content)


def unit_sentences(design: DesignSummary) -> Iterator[Message]:
    """What sets the units apart from single pixels with one label each."""
    if design.clusters:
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


def _is_named_class(estimation: Estimation, stratum: StratumSummary) -> bool:
    return estimation.design.strata_are_map_classes and stratum.key in estimation.legend.names


def stratum_name(estimation: Estimation, stratum: StratumSummary) -> str:
    return estimation.legend.name(stratum.key) if _is_named_class(estimation, stratum) else stratum.name


def stratum_label(estimation: Estimation, stratum: StratumSummary) -> Content:
    if _is_named_class(estimation, stratum):
        return class_label(estimation.legend, stratum.key)
    return Element("span", Element("bdi", stratum.name), class_="label")


def skipped_sentence(design: DesignSummary) -> Message | None:
    names = first_few(tr("“{name}”", name=name) for name in design.skipped)
    return (
        tr("The estimates do not cover these strata, which were left out: {names}.", names=names)
        if names
        else None
    )


def _strata_table(estimation: Estimation) -> Element:
    strata = {stratum.key: stratum for stratum in estimation.design.strata}
    shown = largest({key: stratum.share for key, stratum in strata.items()}, MOST_TABLE_ROWS)
    columns: list[tuple[Message, dict[str, float | None], Callable[[float], Text]]] = [
        (tr("Pixels"), {key: stratum.pixels for key, stratum in strata.items()}, count),
        (tr("Area (ha)"), {key: stratum.area_ha for key, stratum in strata.items()}, HECTARES.number),
        (tr("Share (%)"), {key: stratum.share for key, stratum in strata.items()}, SHARE.number),
        (tr("Units used"), {key: stratum.units for key, stratum in strata.items()}, count),
        (tr("Units left out"), {key: stratum.excluded_units for key, stratum in strata.items()}, count),
    ]
    headings = [tr("Stratum")]
    rows: list[list[Content]] = [[stratum_label(estimation, strata[key])] for key in shown.keys]
    total: list[Content] = [tr("All strata")]
    for heading, values, write in columns:
        known = {key: value for key, value in values.items() if value is not None}
        if len(known) == len(values):
            headings.append(heading)
            total.append(write(sum(known.values())))
            for key, row in zip(shown.keys, rows):
                row.append(write(known[key]))
    return captioned(tr("Strata"), table(headings, rows, total), shown.note)


def design_json(design: DesignSummary, language: Language) -> Json:
    strata = {
        stratum.key: {
            "name": stratum.name,
            "share": plain(stratum.share),
            "pixels": plain_count(stratum.pixels),
            "area_ha": plain(stratum.area_ha),
            "units": int(stratum.units),
            "excluded": plain_counts(stratum.excluded),
        }
        for stratum in design.strata
    }
    return {
        "kind": design.kind,
        "source": language.text(design.source),
        "strata_are_map_classes": bool(design.strata_are_map_classes),
        "systematic": design.systematic,
        "uncovered": design.uncovered and asdict(design.uncovered),
        "fpc": bool(design.fpc),
        "sample_seed": plain_count(design.sample_seed),
        "area_basis": basis_json(design.basis) if design.basis else None,
        "skipped": list(design.skipped),
        "clusters": plain_count(design.clusters),
        "unequal_areas": bool(design.unequal_areas),
        "fractional": bool(design.fractional),
        "strata": strata,
    }
