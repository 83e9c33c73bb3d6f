"""A map for each date: what the maps show, and how right they are at each date and about the change."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from ...errors import InputError
from ...geodata.counting.class_areas import ClassAreas, no_crs
from ...geodata.counting.map_classes import class_areas
from ...geodata.raster import Raster
from ...geodata.source import RasterSource
from ...legend import Legend, ordered
from ...messages import Problem, first_few
from ...progress import Progress
from ...sample.class_pairs import ClassPairs
from ...sample.labelled_sample import LabelledSample
from ...sample.questions import year_in
from ...sample.units import Screening
from ...survey.design import Design
from ...tables.matching import with_names
from ..assessment import Assessment
from ..compare.job import compare_maps
from ..compare.request import ComparisonRequest
from ..estimators import Assessor
from .periods import Period, steps
from .request import ChangeRequest
from .result import CHANGE_NAMES, MappedChange, MappedDate

_SAME_COVER = 0.01


@dataclass(frozen=True)
class DatedMap:
    source: RasterSource
    areas: ClassAreas


def read_maps(request: ChangeRequest, years: Sequence[int], progress: Progress) -> dict[int, DatedMap]:
    """Maps go to dates by the year in their names. If no name has one, they go by their order."""
    sources = request.maps
    dated = [year for source in sources if (year := year_in(source.name))] or (years if sources else [])
    if not len(dated) == len(set(dated) & set(years)) == len(sources):
        raise InputError(
            "maps_without_dates",
            "MAPS cannot be matched to the dates of the labels. It needs a class at each date, and either a "
            "year of the labels in each map's name, or one map for every date, in the order of time. The "
            "maps are: {maps}.",
            maps=first_few(source.name for source in sources),
        )
    maps = {}
    for done, (year, source) in enumerate(zip(dated, sources)):
        areas = class_areas(source, request.legend, progress.part(done / len(dated), (done + 1) / len(dated)))
        if areas.area_ha is None:
            raise InputError.of(no_crs(source.name))
        maps[year] = DatedMap(source, areas)
    return dict(sorted(maps.items()))


def legend_with(maps: Mapping[int, DatedMap], legend: Legend) -> Legend:
    """It declares the maps' classes too."""
    if not maps:
        return legend
    for each in maps.values():
        legend = legend.over(each.areas.legend)
    keys = ordered([*legend.declared, *(key for each in maps.values() for key in each.areas.classes)])
    return Legend(legend.names, legend.colors, legend.groups, keys)


def mapped_periods(maps: Mapping[int, DatedMap]) -> list[Period]:
    years = list(maps)
    return list(dict.fromkeys([*steps(years), *steps(years[:1] + years[1:][-1:])]))


def map_warnings(maps: Mapping[int, DatedMap], sample: LabelledSample) -> Iterator[Problem]:
    total_ha, answers = cast(float, sample.total_ha), cast(np.ndarray, sample.answers)
    labelled = {sample.classes[position] for position in np.unique(answers[answers >= 0])}
    for each in maps.values():
        mapped, areas = each.areas.total_ha or 0, each.areas.area_ha or {}
        if unseen := [key for key in areas if key not in labelled and areas[key] > _SAME_COVER * mapped]:
            yield Problem(
                "map_classes_without_labels",
                "The map '{name}' has classes that no unit is labelled as: {classes}. If they mean no data, "
                "list them in IGNORE.",
                name=each.source.name,
                classes=with_names(unseen, sample.legend),
            )
        # Where a mask cuts through the strata, the size of the study area is only estimated.
        if abs(mapped / total_ha - 1) > _SAME_COVER and not sample.units.outside.any():
            yield Problem(
                "map_covers_other_area",
                "The map '{name}' covers {mapped:,.0f} ha, but the sample stands for {total:,.0f} ha. So its "
                "mapped areas cannot be compared with the estimates. Check MASK and IGNORE.",
                name=each.source.name,
                mapped=mapped,
                total=total_ha,
            )


def assess_maps(
    maps: Mapping[int, DatedMap],
    sample: LabelledSample,
    years: Sequence[int],
    targets: np.ndarray,
    request: ChangeRequest,
    warnings: list[Problem],
    progress: Progress,
) -> tuple[dict[int, MappedDate], dict[Period, MappedChange]]:
    labels, classes = dict(zip(years, cast(np.ndarray, sample.answers))), sample.classes
    mapped = {year: _at_units(each.source, sample, request.legend, progress) for year, each in maps.items()}
    usable = {year: (mapped[year] >= 0) & (labels[year] >= 0) for year in maps}
    warnings += _order_warnings(mapped, labels)

    def assess(pair: Sequence[np.ndarray], keys: tuple[str, ...], answered: np.ndarray) -> Assessment:
        design = cast(Design, next(sample.parts(answered)).design)
        assessor = Assessor(design, keys, sample.total_ha, request.confidence)
        return assessor.assess(ClassPairs.of_labels(*(side[answered] for side in pair)))

    dates = {
        year: MappedDate(
            each.source.name,
            {key: (each.areas.area_ha or {}).get(key, 0) for key in classes},
            assess((mapped[year], labels[year]), classes, usable[year]),
            int((mapped[year] < 0).sum()),
        )
        for year, each in maps.items()
    }
    kinds, kind = _kinds_of_change(len(classes), targets)
    changes, periods = {}, mapped_periods(maps)
    for done, period in enumerate(periods):
        first, last = period.first, period.last
        part = progress.part(done / len(periods), (done + 1) / len(periods))
        matrix = _mapped_matrix(maps[first].source, maps[last].source, classes, request, part)
        pair = [kind[side[first], side[last]] for side in (mapped, labels)]
        hectares = np.bincount(kind.ravel(), matrix.ravel(), len(kinds)).tolist()
        assessment = assess(pair, kinds, usable[first] & usable[last])
        changes[period] = MappedChange(matrix, assessment, dict(zip(kinds, hectares)))
    return dates, changes


def _order_warnings(mapped: Mapping[int, np.ndarray], labels: Mapping[int, np.ndarray]) -> Iterator[Problem]:
    def agreeing(years: Iterable[int]) -> int:
        return sum(((own == labels[year]) & (own >= 0)).sum() for year, own in zip(years, mapped.values()))

    if agreeing(reversed(list(mapped))) > agreeing(mapped):
        yield Problem(
            "maps_reversed",
            "MAPS agree better with the labels in the opposite order of time. Check that each map has the "
            "right year in its name.",
        )


def _at_units(source: RasterSource, sample: LabelledSample, legend: Legend, progress: Progress) -> np.ndarray:
    """The class of each kept unit, or -1. A unit with none here stays in the other figures."""
    units = Screening.of(sample.units.table, sample.units.points, sample.units.rows)
    codes = units.read(Raster.open(source), "MAPS", progress.part(0, 0)).select(sample.units.kept)
    return codes.renamed(map(legend.group, codes.keys)).positions(sample.classes)


def _kinds_of_change(classes: int, targets: np.ndarray) -> tuple[tuple[str, ...], np.ndarray]:
    """Their keys, and the kind of each cell of a from-to matrix."""
    keys = tuple(CHANGE_NAMES)
    if not len(targets):
        return keys[4:], np.eye(classes, dtype=np.intp)
    inside = np.isin(np.arange(classes), targets)
    before, after = inside[:, None], inside[None, :]
    return keys[:4], np.select([before & ~after, ~before & after, before & after], [0, 1, 2], 3)


def _mapped_matrix(
    earlier: RasterSource,
    later: RasterSource,
    classes: tuple[str, ...],
    request: ChangeRequest,
    progress: Progress,
) -> np.ndarray:
    ignore = tuple(map(str, later.ignore))
    # The later map is no reference, and may well have classes that the earlier one lacks.
    accept = (*request.sample.accept, "new_classes")
    crossed = compare_maps(
        ComparisonRequest(earlier, later, reference_ignore=ignore, accept=accept),
        progress=progress,
    )
    if not crossed.joined_by_code:
        raise InputError(
            "maps_with_other_codes",
            "The maps '{earlier}' and '{later}' use different codes for the same classes. Reclassify one, so "
            "that all MAPS use the codes of the labels.",
            earlier=earlier.name,
            later=later.name,
        )
    groups = list(map(request.legend.group, crossed.assessment.classes))
    member = np.array([[group == key for key in classes] for group in groups], float)
    return member.T @ cast(np.ndarray, crossed.matrix_ha) @ member
