"""From the counted pairs to the figures, with what a reader should be warned of."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from ...checks import Checks
from ...errors import InputError
from ...geodata.cell_area import M2_PER_HA
from ...geodata.counting.class_areas import NO_CRS, no_crs
from ...geodata.counting.zero_fill import zero_fill
from ...geodata.crs import spatial_reference
from ...geodata.raster import Raster
from ...legend import Legend, class_key, is_code, ordered
from ...limits import MAX_CLASSES
from ...messages import Problem, first_few, tr
from ...tables.class_codes import no_answer_codes, unlike_codes
from ...tables.table import Categories
from ..without_sampling import assess_amounts
from .class_join import ClassJoin
from .crosstab import Crosstab
from .overlay import Overlay
from .result import GridSummary, MapComparison
from .sides import FIRST_CLASS


def comparison_of(
    raster: Raster,
    overlay: Overlay,
    table: Crosstab,
    excluded: Mapping[str, int],
    excluded_m2: Mapping[str, float],
    checks: Checks,
) -> MapComparison:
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
            "too_many_classes",
            "The map and the reference have more than {limit:,} classes between them, which is the "
            "limit. Merge some with the group column of the legends.",
            limit=MAX_CLASSES,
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
    _check_codes(counts, classes, join, checks)
    total_ha = None if table.cells.basis.method == NO_CRS else float(area.sum()) / M2_PER_HA
    assessment = replace(assess_amounts(area, classes, total_ha), counts=counts)
    legend = join.legend(classes)
    return MapComparison(
        subject=raster.source.name,
        assessment=assessment,
        legend=legend,
        total_ha=total_ha,
        mapped_share=dict(zip(classes, assessment.matrix.sum(axis=1).tolist())),
        warnings=(
            *overlay.warnings,
            *_class_warnings(mapped, reference, join, legend),
            *_fill_warnings(raster, overlay, table),
            *_place_warnings(raster, overlay.on, excluded),
        ),
        checked=checks.checked(),
        reference_name=overlay.reference.name,
        alignment=overlay.alignment,
        map_grid=_grid_summary(raster),
        reference_grid=None if overlay.on is raster else _grid_summary(overlay.on),
        polygons=overlay.polygons,
        basis=table.cells.basis,
        excluded=excluded,
        excluded_ha=None
        if total_ha is None
        else {key: float(m2) / M2_PER_HA for key, m2 in excluded_m2.items() if key in excluded},
        map_classes=mapped,
        reference_classes=reference if labels is None else {key: join.of_reference(key) for key in labels},
        map_legend=join.mapped,
        reference_legend=join.reference,
        overview=table.overview,
    )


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
                "one_sided_groups",
                "{name} merges the classes of one side only, so no pixel could agree. Give the same "
                "groups in {other}. If both sides use the same codes, give the same table twice.",
                name=name,
                other=other,
            )


def _check_codes(counts: np.ndarray, classes: tuple[str, ...], join: ClassJoin, checks: Checks) -> None:
    of_map = set(map(join.of_map, join.mapped.declared))
    of_reference = set(map(join.of_reference, join.reference.declared))
    remedy = tr("Give the classes that mean the same one name or group in LEGEND and REFERENCE_LEGEND.")
    checks.run("unlike_codes", unlike_codes(counts, classes, of_map, remedy))
    named = {*of_map, *of_reference, *join.reference.names}
    remedy = tr("List them in REFERENCE_IGNORE or, if they are classes, in REFERENCE_LEGEND.")
    checks.run("new_classes", no_answer_codes(counts, classes, named, remedy))


def _fill_warnings(raster: Raster, overlay: Overlay, table: Crosstab) -> Iterator[Problem]:
    compared = table.pixels[FIRST_CLASS:, FIRST_CLASS:]
    sides = [(raster, table.map_codes, compared.sum(axis=1), "IGNORE")]
    if overlay.labels is None:
        sides.append((overlay.on, table.reference_codes, compared.sum(axis=0), "REFERENCE_IGNORE"))
    for side, codes, pixels, parameter in sides:
        if len(codes) > 2:  # of two classes, 0 is the absence of the other
            yield from zero_fill(side, float(pixels[np.equal(codes, 0)].sum() / pixels.sum()), parameter)


def _class_warnings(
    mapped: Mapping[str, str], reference: Mapping[str, str], join: ClassJoin, legend: Legend
) -> Iterator[Problem]:
    def listed(own: Mapping[str, str], other: Mapping[str, str]) -> list[str]:
        shared = set(other.values())
        keys = (key for key in ordered(own.values()) if key not in shared)
        return first_few(key if legend.name(key) == key else f"{key} ({legend.name(key)})" for key in keys)

    map_only, reference_only = listed(mapped, reference), listed(reference, mapped)
    if map_only:
        yield Problem(
            "map_only_classes",
            "Only the map has these classes, so all their pixels count as errors: {classes}. If one is not a "
            "class, list it in IGNORE. If the reference calls it something else, give it a group in LEGEND.",
            classes=map_only,
        )
    if reference_only:
        yield Problem(
            "reference_only_classes",
            "Only the reference has these classes, so all their pixels count as errors: {classes}. If one is "
            "not a class, such as cloud, list it in REFERENCE_IGNORE. If the map calls it something else, "
            "give it a group in REFERENCE_LEGEND.",
            classes=reference_only,
        )
    if renamed := [key for key in reference if key in join.by_code_alone]:
        yield Problem(
            "names_differ",
            "These codes were taken as one class, though their names differ: {codes}. If they are not the "
            "same, give them different groups in LEGEND and REFERENCE_LEGEND.",
            codes=first_few(f"{key} ({legend.name(key)} / {join.reference.name(key)})" for key in renamed),
        )
    unnamed = (key for key in legend.declared if is_code(key) and legend.name(key) == key)
    if fills := [key for key in unnamed if int(key) < 0 or key == "65535"]:
        yield Problem(
            "look_like_nodata",
            "These values are counted as classes, but look like nodata: {values}. If they are, list them in "
            "IGNORE and REFERENCE_IGNORE.",
            values=first_few(fills),
        )


def _place_warnings(raster: Raster, on: Raster, excluded: Mapping[str, int]) -> Iterator[Problem]:
    if not on.grid.crs:
        yield no_crs(on.source.name)
    elif not raster.grid.crs:
        yield Problem(
            "crs_assumed",
            "The map '{name}' has no CRS, and was taken to be in the reference's.",
            name=raster.source.name,
        )
    if overlapping := excluded.get("overlapping_polygons"):
        yield Problem(
            "overlapping_polygons",
            "Pixels left out because they lie in polygons of different classes: {count:,}. Correct the "
            "overlaps to have them compared.",
            count=overlapping,
        )
