"""A map against a reference that covers it: every pixel is counted, and nothing is sampled."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from ..class_join import ClassJoin
from ..errors import InputError
from ..geodata.aligned import Aligned, extent_sentence, no_overlap
from ..geodata.cell_area import M2_PER_HA
from ..geodata.census import take_census
from ..geodata.crosstab import (
    FIRST_CLASS,
    IGNORED,
    NO_DATA,
    OVERLAP,
    Crosstab,
    PolygonSide,
    RasterSide,
    Side,
    cross_tabulate,
)
from ..geodata.crs import spatial_reference
from ..geodata.footprint import Footprint, Zones
from ..geodata.grid import Grid, Window
from ..geodata.raster import Raster
from ..geodata.raster_legend import stored_legend
from ..geodata.raster_writer import RasterWriter
from ..geodata.shapes import Outline, Shapes
from ..geodata.source import RasterSource
from ..labels import check_new_classes
from ..legend import Legend, class_key, is_code, ordered
from ..limits import MAX_CLASSES
from ..messages import ENGLISH, Language, Message, first_few, tr
from ..progress import SILENT, Progress
from ..results import map_comparison as outcome
from ..results.class_areas import NO_CRS
from ..results.estimation import CENSUS, DesignSummary, Estimation
from ..results.map_comparison import GridSummary, MapComparison
from ..stats.figures import Confidence
from ..stats.without_sampling import assess_amounts
from ..table import Categories, Table, is_missing
from ..typed_numbers import typed_number

# Classes that have a name and no code are numbered from here, beyond any code.
_FIRST_NAMED_CLASS = 1 << 62


@dataclass(frozen=True)
class LabelledPolygons:
    table: Table
    shapes: Shapes
    field: str


@dataclass(frozen=True)
class ComparisonRequest:
    map: RasterSource  # its mask is the study area
    reference: RasterSource | LabelledPolygons
    legend: Legend = field(default_factory=Legend)
    reference_legend: Legend = field(default_factory=Legend)
    reference_ignore: tuple[str, ...] = ()  # codes, names or groups


@dataclass(frozen=True)
class _Overlay:
    """The two sides, ready to be read on the grid of `on`."""

    on: Raster
    mapped: RasterSide
    reference: Side
    join: ClassJoin
    alignment: str
    nothing_in_common: InputError
    labels: Sequence[str] | None = None  # of polygons, by code
    polygons: int | None = None
    warnings: Sequence[Message] = ()


def compare_maps(
    request: ComparisonRequest,
    agreement: Path | None = None,
    progress: Progress = SILENT,
    language: Language = ENGLISH,
) -> Estimation:
    """Also writes the agreement raster, if given a path for it."""
    raster = Raster.open(request.map)
    legend = request.legend.over(stored_legend(request.map))
    if isinstance(request.reference, LabelledPolygons):
        overlay = _over_polygons(raster, legend, request.reference, request)
    else:
        overlay = _over_raster(raster, legend, request.reference, request)
    beyond = _beyond_reference(raster, overlay.on)
    share = 1 if beyond is None else 0.8
    with _agreement_writer(agreement, overlay.on.grid, progress, language) as write:
        table = cross_tabulate(overlay.mapped, overlay.reference, overlay.on, progress.part(0, share), write)
    if not table.pixels[FIRST_CLASS:, FIRST_CLASS:].any():
        raise overlay.nothing_in_common

    excluded = {**_left_out(table.pixels, overlay), "outside_mask": table.outside_mask}
    excluded_m2 = _left_out(table.area, overlay)
    if beyond is not None:
        census = take_census(replace(raster, footprint=beyond), progress.part(share, 1), may_be_empty=True)
        excluded["beyond_reference"] = census.pixels.sum()
        if census.cells.basis.method != NO_CRS:
            excluded_m2["beyond_reference"] = census.area.sum()
    return _estimation(raster, overlay, table, {key: int(n) for key, n in excluded.items() if n}, excluded_m2)


def agreement_legend(language: Language) -> Legend:
    names = {str(value): language.text(name) for value, name in outcome.AGREEMENT_NAMES.items()}
    colors = {str(value): color for value, color in outcome.AGREEMENT_COLORS.items()}
    return Legend(names, colors, declared=tuple(names))


def _over_raster(
    raster: Raster, legend: Legend, source: RasterSource, request: ComparisonRequest
) -> _Overlay:
    on = Raster.open(replace(source, mask=None))
    aligned = Aligned.open(raster.source, on)
    own = request.reference_legend.over(stored_legend(source))
    ignore = _ignored_values(request.reference_ignore, own)
    on = Raster.open(replace(source, mask=raster.source.mask, ignore=ignore))
    join = ClassJoin.of(legend, own)
    mapped, reference = _class_numbers(join, {int(key): key for key in join.targets if is_code(key)})
    if aligned.resampled:
        alignment = outcome.REPROJECTED if aligned.reprojected else outcome.RESAMPLED
    else:
        same_size = (raster.grid.width, raster.grid.height) == (on.grid.width, on.grid.height)
        alignment = outcome.SAME_GRID if same_size and aligned.offset == (0, 0) else outcome.SHIFTED
    sides = RasterSide(aligned, mapped), RasterSide(Aligned.itself(on), reference)
    return _Overlay(on, *sides, join, alignment, no_overlap(raster, on))


def _ignored_values(words: Sequence[str], legend: Legend) -> tuple[float, ...]:
    values: list[float] = []
    for word in words:
        numbers = [typed_number(part) for part in word.split() if part.lower() != "nan"]
        keys = ordered([*legend.names, *legend.groups])
        codes = [int(key) for key in keys if is_code(key) and _is_listed(key, legend, [word])]
        if None in numbers and not codes:
            raise InputError(
                tr(
                    "REFERENCE_IGNORE lists '{word}', which is neither a number nor a name in the "
                    "reference's legend. Give codes with commas between them, such as 0,255.",
                    word=word,
                )
            )
        values += codes if None in numbers else [number for number in numbers if number is not None]
    return tuple(values)


def _is_listed(label: str, legend: Legend, words: Sequence[str]) -> bool:
    names = (name for name in (legend.name(label), legend.group(label)) if not is_code(name))
    listed = {class_key(word).casefold() for word in words}
    return any(class_key(name).casefold() in listed for name in (label, *names))


def _over_polygons(
    raster: Raster, legend: Legend, polygons: LabelledPolygons, request: ComparisonRequest
) -> _Overlay:
    table, own = polygons.table, request.reference_legend
    header = table.require(polygons.field or "reference", parameter="REFERENCE_FIELD")
    column = table.categories(header).caseless()
    if len(column.keys) > MAX_CLASSES:
        raise InputError(
            tr(
                "The column '{column}' has more than {limit:,} different values. As REFERENCE_FIELD, choose "
                "the column with the classes.",
                column=header,
                limit=MAX_CLASSES,
            )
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
    return _Overlay(raster, *sides, join, outcome.POLYGONS, nothing, labels, used, [*table.warnings, *unused])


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
            tr(
                "The polygons' labels are names ({labels}), but the map's classes have none. Give a LEGEND "
                "with the code and name of each class.",
                labels=first_few(new),
            )
        )
    check_new_classes(new, len(new), known, join.mapped)


def _unused_polygons(unlabelled: int, too_small: int) -> Iterator[Message]:
    if unlabelled:
        yield tr("Polygons left out because they have no label: {count:,}.", count=unlabelled)
    if too_small:
        yield tr(
            "Polygons left out because they hold no pixel centre of the map: {count:,}.", count=too_small
        )


def _polygons_apart(raster: Raster, shapes: Shapes) -> InputError:
    outline = Outline.of(shapes, shapes.crs)
    if not len(outline.x):
        return InputError(tr("'{name}' has no polygons. Give a layer of polygons.", name=shapes.name))
    bounds = outline.x.min(), outline.y.min(), outline.x.max(), outline.y.max()
    return InputError(
        tr(
            "No labelled polygon holds the centre of a valid pixel. {first} {second} Check that they show "
            "the same place, the CRS of both, and REFERENCE_FIELD.",
            first=extent_sentence(raster.source.name, raster.grid.bounds, raster.grid.crs),
            second=extent_sentence(shapes.name, bounds, shapes.crs),
        )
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


@contextmanager
def _agreement_writer(
    path: Path | None, grid: Grid, progress: Progress, language: Language
) -> Iterator[Callable[[Window, np.ndarray], None] | None]:
    if path is None:
        yield None
        return
    with RasterWriter(path, grid, np.dtype(np.uint8), 0, progress.threads) as writer:
        writer.describe(language.text(tr("Agreement")), {})
        writer.name_classes(agreement_legend(language))
        yield writer.write


def _beyond_reference(raster: Raster, reference: Raster) -> Footprint | None:
    """The part of the study area that the comparison's grid does not reach, on the map's own grid."""
    if reference is raster:
        return None
    covered = Aligned.open(reference.source, raster).footprint()
    beyond = (raster.footprint or Footprint.whole(raster.grid)).split(covered)[1]
    return beyond if beyond.pixels else None


def _left_out(amounts: np.ndarray, overlay: _Overlay) -> dict[str, float]:
    valid = np.s_[FIRST_CLASS:]
    unlabelled = "outside_polygons" if overlay.alignment == outcome.POLYGONS else "reference_nodata"
    parts = {
        unlabelled: amounts[valid, NO_DATA],
        "reference_ignored": amounts[valid, IGNORED],
        "overlapping_polygons": amounts[valid, OVERLAP],
        "map_nodata": amounts[NO_DATA, valid],
        "map_ignored": amounts[IGNORED, valid],
        "neither": amounts[:FIRST_CLASS, :FIRST_CLASS],
    }
    return {reason: part.sum() for reason, part in parts.items()}


def _estimation(
    raster: Raster,
    overlay: _Overlay,
    table: Crosstab,
    excluded: Mapping[str, int],
    excluded_m2: Mapping[str, float],
) -> Estimation:
    join, labels = overlay.join, overlay.labels
    row, column = np.nonzero(table.pixels[FIRST_CLASS:, FIRST_CLASS:])
    reference_labels = [str(code) if labels is None else labels[code] for code in table.reference_codes]
    found = Categories(tuple(map(str, table.map_codes)), row), Categories(tuple(reference_labels), column)
    mapped = {code: join.of_map(code) for code in ordered(found[0].counts())}
    reference = {label: join.of_reference(label) for label in ordered(found[1].counts())}
    _refuse_groups_against_codes(mapped, reference, join)
    ignored = set(map(class_key, raster.source.ignore))
    declared = (join.of_map(key) for key in join.mapped.declared if key not in ignored)
    classes = ordered([*mapped.values(), *reference.values(), *declared])
    if len(classes) > MAX_CLASSES:
        raise InputError(
            tr(
                "The map and the reference have more than {limit:,} classes between them, which is the "
                "limit. Merge some with the group column of the legends.",
                limit=MAX_CLASSES,
            )
        )
    rows, columns = (
        side.renamed(map(rename, side.keys)).positions(classes)
        for side, rename in zip(found, (join.of_map, join.of_reference))
    )
    counts, area = (
        np.bincount(
            rows * len(classes) + columns, amounts[row + FIRST_CLASS, column + FIRST_CLASS], len(classes) ** 2
        ).reshape(len(classes), -1)
        for amounts in (table.pixels, table.area)
    )
    total_ha = None if table.cells.basis.method == NO_CRS else float(area.sum()) / M2_PER_HA
    assessment = replace(assess_amounts(area, classes, total_ha), counts=counts)
    comparison = MapComparison(
        reference_name=overlay.reference.name,
        alignment=overlay.alignment,
        map_grid=_grid_summary(raster),
        reference_grid=None if overlay.on is raster else _grid_summary(overlay.on),
        polygons=overlay.polygons,
        excluded_ha=None
        if total_ha is None
        else {key: float(m2) / M2_PER_HA for key, m2 in excluded_m2.items() if key in excluded},
        map_classes=mapped,
        reference_classes=reference if labels is None else {key: join.of_reference(key) for key in labels},
        map_legend=join.mapped,
        reference_legend=join.reference,
        overview=table.overview,
    )
    legend = join.legend(classes)
    return Estimation(
        subject=raster.source.name,
        assessment=assessment,
        legend=legend,
        design=DesignSummary(CENSUS, (), _ALIGNMENTS[overlay.alignment], False, basis=table.cells.basis),
        confidence=Confidence(),
        total_ha=total_ha,
        mapped_share=dict(zip(classes, assessment.matrix.sum(axis=1).tolist())),
        excluded=excluded,
        warnings=(
            *overlay.warnings,
            *_class_warnings(mapped, reference, join, legend),
            *_place_warnings(raster, overlay.on, excluded),
        ),
        has_sampling_errors=False,
        comparison=comparison,
    )


_ALIGNMENTS = {
    outcome.SAME_GRID: tr("The map and the reference share one grid, so nothing was resampled."),
    outcome.SHIFTED: tr(
        "The cells of the map and the reference coincide but their extents differ, so they were compared "
        "where they overlap, with no resampling."
    ),
    outcome.RESAMPLED: tr(
        "The grids differ, so the map was read on the reference's grid by nearest neighbour: each reference "
        "pixel was compared with the map pixel under its centre."
    ),
    outcome.REPROJECTED: tr(
        "The coordinate systems differ, so the map was read on the reference's grid by nearest neighbour: "
        "each reference pixel was compared with the map pixel under its centre."
    ),
    outcome.POLYGONS: tr(
        "The polygons were laid on the map's grid: each pixel took the class of the polygon that holds its "
        "centre."
    ),
}


def _grid_summary(raster: Raster) -> GridSummary:
    grid = raster.grid
    _, x_by_column, x_by_row, _, y_by_column, y_by_row = grid.transform
    cell = float(np.hypot(x_by_column, y_by_column)), float(np.hypot(x_by_row, y_by_row))
    crs_name = spatial_reference(grid.crs).GetName() if grid.crs else ""
    return GridSummary(raster.source.name, crs_name, (grid.width, grid.height), cell)


def _refuse_groups_against_codes(
    mapped: Mapping[str, str], reference: Mapping[str, str], join: ClassJoin
) -> None:
    """With one side merged into named groups and the other left as codes, no pixel could agree."""
    for name, other, grouped, coded, legend, other_legend in (
        ("LEGEND", "REFERENCE_LEGEND", mapped, reference, join.mapped, join.reference),
        ("REFERENCE_LEGEND", "LEGEND", reference, mapped, join.reference, join.mapped),
    ):
        all_named = all(key in legend.groups and not is_code(group) for key, group in grouped.items())
        if all_named and not other_legend.groups and all(map(is_code, coded.values())):
            raise InputError(
                tr(
                    "{name} merges the classes of one side only, so no pixel could agree. Give the same "
                    "groups in {other}. If both sides use the same codes, give the same table twice.",
                    name=name,
                    other=other,
                )
            )


def _class_warnings(
    mapped: Mapping[str, str], reference: Mapping[str, str], join: ClassJoin, legend: Legend
) -> Iterator[Message]:
    def listed(own: Mapping[str, str], other: Mapping[str, str]) -> list[str]:
        shared = set(other.values())
        keys = (key for key in ordered(own.values()) if key not in shared)
        return first_few(key if legend.name(key) == key else f"{key} ({legend.name(key)})" for key in keys)

    map_only, reference_only = listed(mapped, reference), listed(reference, mapped)
    if map_only and reference_only:
        yield tr(
            "The two sides may use different codes. Only the map has: {map_only}. Only the reference has: "
            "{reference_only}. All their pixels count as errors. If they mean the same, give them the same "
            "name or group in LEGEND and REFERENCE_LEGEND. If one is no class, list it in IGNORE or "
            "REFERENCE_IGNORE.",
            map_only=map_only,
            reference_only=reference_only,
        )
    elif map_only:
        yield tr(
            "Only the map has these classes, so all their pixels count as errors: {classes}. If one is no "
            "class, list it in IGNORE. If the reference calls it something else, give it a group in LEGEND.",
            classes=map_only,
        )
    elif reference_only:
        yield tr(
            "Only the reference has these classes, so all their pixels count as errors: {classes}. If one is "
            "no class, such as cloud, list it in REFERENCE_IGNORE. If the map calls it something else, give "
            "it a group in REFERENCE_LEGEND.",
            classes=reference_only,
        )
    if renamed := [key for key in reference if key in join.by_code_alone]:
        yield tr(
            "These codes were taken as one class, though their names differ: {codes}. If they are not the "
            "same, give them different groups in LEGEND and REFERENCE_LEGEND.",
            codes=first_few(f"{key} ({legend.name(key)} / {join.reference.name(key)})" for key in renamed),
        )
    unnamed = (key for key in legend.declared if is_code(key) and legend.name(key) == key)
    if fills := [key for key in unnamed if int(key) < 0 or key == "65535"]:
        yield tr(
            "These values are counted as classes, but look like nodata: {values}. If they are, list them in "
            "IGNORE and REFERENCE_IGNORE.",
            values=first_few(fills),
        )


def _place_warnings(raster: Raster, on: Raster, excluded: Mapping[str, int]) -> Iterator[Message]:
    if not on.grid.crs:
        yield tr(
            "The map '{name}' has no CRS, so there are pixels and shares but no hectares. Assign its CRS.",
            name=on.source.name,
        )
    elif not raster.grid.crs:
        yield tr(
            "The map '{name}' has no CRS, and was taken to be in the reference's.", name=raster.source.name
        )
    if overlapping := excluded.get("overlapping_polygons"):
        yield tr(
            "Pixels left out because they lie in polygons of different classes: {count:,}. Correct the "
            "overlaps to have them compared.",
            count=overlapping,
        )
