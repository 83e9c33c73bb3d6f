"""The map and its reference, a raster or polygons, made ready to be read on one grid."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...errors import InputError
from ...geodata.aligned import Aligned, extent_sentence, no_overlap
from ...geodata.raster import Raster
from ...geodata.raster_legend import stored_legend
from ...geodata.source import RasterSource
from ...geodata.vectors.footprint import Zones
from ...geodata.vectors.shapes import Outline, Shapes
from ...legend import Legend, class_key, is_code, ordered
from ...limits import MAX_CLASSES
from ...messages import Problem, first_few
from ...tables.matching import refuse_unmatched
from ...tables.table import is_missing
from ...tables.typed_numbers import typed_number
from . import result as outcome
from .class_join import ClassJoin
from .request import ComparisonRequest, LabelledPolygons
from .sides import FIRST_CLASS, IGNORED, OVERLAP, PolygonSide, RasterSide, Side

# Classes that have a name and no code are numbered from here, beyond any code.
_FIRST_NAMED_CLASS = 1 << 62


@dataclass(frozen=True)
class Overlay:
    """The two sides, ready to be read on the grid of `on`."""

    on: Raster
    mapped: RasterSide
    reference: Side
    join: ClassJoin
    alignment: str
    nothing_in_common: InputError
    labels: Sequence[str] | None = None  # of polygons, by code
    polygons: int | None = None
    warnings: Sequence[Problem] = ()


def over_raster(raster: Raster, legend: Legend, source: RasterSource, request: ComparisonRequest) -> Overlay:
    on = Raster.open(replace(source, mask=None))
    aligned = Aligned.of(raster, on)
    own = request.reference_legend.over(stored_legend(source))
    ignore = _ignored_values(request.reference_ignore, own)
    on = on.with_source(replace(source, mask=raster.source.mask, ignore=ignore))
    join = ClassJoin.of(legend, own)
    mapped, reference = _class_numbers(join, {int(key): key for key in join.targets if is_code(key)})
    if aligned.resampled:
        alignment = outcome.REPROJECTED if aligned.reprojected else outcome.RESAMPLED
    else:
        alignment = outcome.SAME_GRID if aligned.coincides else outcome.SHIFTED
    sides = RasterSide(aligned, mapped), RasterSide(Aligned.itself(on), reference)
    return Overlay(on, *sides, join, alignment, no_overlap(raster, on))


def _ignored_values(words: Sequence[str], legend: Legend) -> tuple[float, ...]:
    values: list[float] = []
    for word in words:
        numbers = [typed_number(part) for part in word.split() if part.lower() != "nan"]
        keys = ordered([*legend.names, *legend.groups])
        codes = [int(key) for key in keys if is_code(key) and _is_listed(key, legend, [word])]
        if None in numbers and not codes:
            raise InputError(
                "unknown_ignored_label",
                "REFERENCE_IGNORE lists '{word}', which is neither a number nor a name in the "
                "reference's legend. Give codes with commas between them, such as 0,255.",
                word=word,
            )
        values += codes if None in numbers else [number for number in numbers if number is not None]
    return tuple(values)


def _is_listed(label: str, legend: Legend, words: Sequence[str]) -> bool:
    names = (name for name in (legend.name(label), legend.group(label)) if not is_code(name))
    listed = {class_key(word).casefold() for word in words}
    return any(class_key(name).casefold() in listed for name in (label, *names))


def over_polygons(
    raster: Raster, legend: Legend, polygons: LabelledPolygons, request: ComparisonRequest
) -> Overlay:
    table, own = polygons.table, request.reference_legend
    header = table.require(polygons.field or "reference", parameter="REFERENCE_FIELD")
    column = table.categories(header).caseless()
    if len(column.keys) > MAX_CLASSES:
        raise InputError(
            "too_many_values",
            "The column '{column}' has more than {limit:,} different values. As REFERENCE_FIELD, choose "
            "the column with the classes.",
            column=header,
            limit=MAX_CLASSES,
        )
    column = column.renamed(_own_codes(column.keys, own))
    ignored = [label for label in column.keys if label and _is_listed(label, own, request.reference_ignore)]
    counts = {label: count for label, count in column.counts().items() if label not in ignored}
    labels = list(counts)
    join = ClassJoin.of(legend, own, labels)
    known = ordered([*legend.declared, *legend.names, *legend.groups.values()])
    _refuse_unknown_names(counts, join, known)

    # Labels of one class may overlap freely, so each polygon is painted with the first label of its class.
    first = {join.of_reference(label): position for position, label in reversed(list(enumerate(labels)))}
    slots = [
        FIRST_CLASS + first[join.of_reference(label)] if label in counts else IGNORED * (label in ignored)
        for label in column.keys
    ]
    slot = np.array(slots, np.intp)[column.index]
    zones, covering = Zones.of(polygons.shapes, slot, raster.grid, contested=OVERLAP, yielding=IGNORED)
    used = int(np.count_nonzero(covering & (slot >= FIRST_CLASS)))
    nothing = _polygons_apart(raster, polygons.shapes)
    if not used:
        raise nothing
    mapped, reference = _class_numbers(join, dict(enumerate(labels)))
    sides = RasterSide(Aligned.itself(raster), mapped), PolygonSide(table.name, zones, reference)
    unused = _unused_polygons(int(column.where("").sum()), sum(counts.values()) - used)
    return Overlay(raster, *sides, join, outcome.POLYGONS, nothing, labels, used, [*table.warnings, *unused])


def _own_codes(labels: Sequence[str], legend: Legend) -> list[str]:
    """A label may be the name of a class of the reference's legend. A missing one becomes blank."""
    codes = {class_key(name).casefold(): key for key, name in legend.names.items()}
    codes.update({key.casefold(): key for key in legend.declared})
    return [codes.get(label.casefold(), "" if is_missing(label) else label) for label in labels]


def _refuse_unknown_names(counts: Mapping[str, int], join: ClassJoin, known: Sequence[str]) -> None:
    """A name that no legend has would count as an error of the map wherever it occurs."""
    new = {
        label: count
        for label, count in counts.items()
        if not is_code(label)
        and label not in join.reference.declared
        and join.of_reference(label) not in known
    }
    if new and not known:
        raise InputError(
            "names_need_legend",
            "The polygons' labels are names ({labels}), but the map's classes have none. Give a LEGEND "
            "with the code and name of each class.",
            labels=first_few(new),
        )
    refuse_unmatched(new, len(new), known, join.mapped)


def _unused_polygons(unlabelled: int, too_small: int) -> Iterator[Problem]:
    if unlabelled:
        yield Problem(
            "unlabelled_polygons",
            "Polygons left out because they have no label: {count:,}.",
            count=unlabelled,
        )
    if too_small:
        yield Problem(
            "polygons_without_pixels",
            "Polygons left out because they hold no pixel centre of the map: {count:,}.",
            count=too_small,
        )


def _polygons_apart(raster: Raster, shapes: Shapes) -> InputError:
    outline = Outline.of(shapes, shapes.crs)
    if not len(outline.x):
        return InputError(
            "no_polygons", "'{name}' has no polygons. Give a layer of polygons.", name=shapes.name
        )
    bounds = outline.x.min(), outline.y.min(), outline.x.max(), outline.y.max()
    return InputError(
        "polygons_miss_map",
        "No labelled polygon holds the centre of a valid pixel. {first} {second} Check that they show "
        "the same place, the CRS of both, and REFERENCE_FIELD.",
        first=extent_sentence(raster.source.name, raster.grid.bounds, raster.grid.crs),
        second=extent_sentence(shapes.name, bounds, shapes.crs),
    )


def _class_numbers(join: ClassJoin, labels: Mapping[int, str]) -> tuple[dict[int, int], dict[int, int]]:
    """For the map's codes and for the reference's, numbers that are equal where the classes are."""
    named: dict[str, int] = {}

    def number(key: str) -> int:
        if is_code(key) and abs(int(key)) < _FIRST_NAMED_CLASS:
            return int(key)
        return named.setdefault(key, _FIRST_NAMED_CLASS + len(named))

    return (
        {int(key): number(join.of_map(key)) for key in join.mapped.groups if is_code(key)},
        {code: number(join.of_reference(label)) for code, label in labels.items()},
    )
