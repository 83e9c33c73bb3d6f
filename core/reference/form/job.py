"""A sample made ready for labelling: its ids and order, the classes on offer, and who labels what."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...errors import InputError
from ...geodata.cell_area import M2_PER_HA, cell_areas
from ...geodata.counting.map_classes import class_areas
from ...geodata.crs import metres_per_unit, needs_transform, spatial_reference
from ...geodata.grid import Grid
from ...geodata.lookup import Points
from ...geodata.raster import Raster
from ...geodata.source import RasterSource
from ...geodata.strata_origin import read_origin
from ...legend import Legend, is_code, ordered
from ...limits import MAX_CLASSES, MAX_INTERPRETERS
from ...messages import Problem, first_few
from ...progress import SILENT, Progress
from ...sample import fields
from ...sample.form_fields import SECOND_CHOICE
from ...sample.locations import point_units
from ...sample.map_side import MAP_COLUMNS
from ...sample.request import EstimateRequest
from ...survey.randomness import Stream
from ...tables.matching import CANNOT_INTERPRET, Matcher, with_counts
from ...tables.table import Categories, Table
from .dealing import deal

_LONGEST_FILE_NAME = 50
# Devices on Windows, and tables that a GeoPackage keeps for itself.
_RESERVED_NAME = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|layer_styles)$|gpkg|sqlite_|rtree_", re.IGNORECASE)
_PROBE_METRES = 200


@dataclass(frozen=True)
class Pixel:
    """The pixel that a point stands for, in the points' CRS."""

    transform: tuple[float, ...]  # GDAL's six coefficients
    metres: float  # roughly its side
    on_grid: bool  # if not, the origin is unknown and each point is taken for a centre


@dataclass(frozen=True)
class FormRequest:
    sample: Table
    points: Points | None
    x_field: str = ""
    y_field: str = ""
    sample_crs: str = ""
    map: RasterSource | None = None
    legend: Legend = field(default_factory=Legend)


@dataclass(frozen=True)
class Form:
    """Everything by unit is in the form's order."""

    rows: np.ndarray  # each unit's row in the sample
    ids: list[Any]  # all whole numbers, or all text
    points: Points
    stratum: np.ndarray
    classes: Legend
    labels: Mapping[str, list[str | None]]  # by field, for the class fields that the sample has
    pixel: Pixel | None
    warnings: tuple[Problem, ...]


def prepare_form(request: FormRequest, progress: Progress = SILENT) -> Form:
    table = request.sample
    if not len(table):
        raise InputError(
            "no_units", "'{name}' has no units. Give a sample, as from Draw sample.", name=table.name
        )
    warnings = list(table.warnings)
    grid = Raster.open(request.map).grid if request.map else None
    points = _located(request, grid, warnings)
    header = table.find(fields.STRATUM, *MAP_COLUMNS)
    stratum = table.categories(header).index if header else np.zeros(len(table), np.intp)
    rows, ids = _order_and_ids(table, stratum, warnings)
    classes, legend = _classes_on_offer(request, warnings, progress)
    labels = {
        name: _as_keys(table.categories(header).select(rows), classes, legend, warnings)
        for name in (fields.REFERENCE, SECOND_CHOICE)
        if (header := table.find(name))
    }
    pixel = _pixel_of_grid(grid) if grid else pixel_of_sample(table, points)
    return Form(rows, ids, points.select(rows), stratum[rows], classes, labels, pixel, tuple(warnings))


def pixel_of_sample(table: Table, points: Points) -> Pixel | None:
    """A square in the CRS's own unit, of the area that the strata's hectares and pixels imply."""
    area, pixels = table.find(fields.STRATUM_AREA), table.find(fields.STRATUM_PIXELS)
    if not (area and pixels and points.crs):
        return None
    square_metres = table.numbers(area) * M2_PER_HA / table.numbers(pixels)
    known = np.isfinite(square_metres + points.x + points.y) & (square_metres > 0)
    if not known.any():
        return None
    # A square of the CRS covers more ground in some places than in others.
    x, y = points.x[known], points.y[known]
    unit = metres_per_unit(spatial_reference(points.crs))
    step = _PROBE_METRES / unit
    rows, columns = (y.max() - y) // step, (x - x.min()) // step
    probe = Grid(
        int(columns.max()) + 1, int(rows.max()) + 1, (x.min(), step, 0, y.max(), 0, -step), points.crs
    )
    side = float(step * np.sqrt(np.mean(square_metres[known] / cell_areas(probe).at(rows, columns))))
    return Pixel((0, side, 0, 0, 0, -side), side * unit, on_grid=False)


def deal_units(form: Form, names: Sequence[str], overlap: float, seed: int) -> dict[str, np.ndarray]:
    """Each interpreter's positions in the form. `overlap` is in per cent."""
    if not 0 <= overlap <= 100:
        raise InputError("bad_overlap", "OVERLAP must be per cent, from 0 to 100.")
    units = len(form.ids)
    twice = max(int(units * overlap / 100 + 0.5), 1) if overlap and len(names) > 1 else 0
    if units + twice < len(names):
        raise InputError(
            "too_few_units_to_deal",
            "There are too few units for every interpreter to get one. Name fewer, or raise OVERLAP.",
        )
    return dict(zip(names, deal(form.stratum, len(names), twice, seed)))


def file_names(names: Sequence[str]) -> dict[str, str]:
    """By interpreter. They are valid, and differ from each other, on every system."""
    if len(names) > MAX_INTERPRETERS:
        raise InputError(
            "too_many_interpreters",
            "INTERPRETERS has more than {limit:,} names, which is the limit.",
            limit=MAX_INTERPRETERS,
        )
    files: dict[str, str] = {}
    for name in names:
        if name in files:
            raise InputError(
                "interpreter_twice",
                "INTERPRETERS has '{name}' twice. Give each person a name of their own.",
                name=name,
            )
        kept = (
            letter if unicodedata.category(letter)[0] in "LMN" or letter in " -" else "_"
            for letter in unicodedata.normalize("NFC", name)
        )
        stem = "".join(kept).strip(" _-")[:_LONGEST_FILE_NAME].strip() or "copy"
        stem = f"copy_{stem}" if _RESERVED_NAME.match(stem) else stem
        taken = {file.casefold() for file in files.values()}
        candidates = (f"{stem}.gpkg", *(f"{stem}_{number + 2}.gpkg" for number in range(len(files))))
        files[name] = next(file for file in candidates if file.casefold() not in taken)
    return files


def plot_file_text(form: Form) -> str:
    """The plots as Collect Earth Online takes them."""
    if not form.points.crs:
        raise InputError(
            "plots_need_crs", "OUTPUT_CEO needs degrees, but the sample has no CRS. Set SAMPLE_CRS."
        )
    if not isinstance(form.ids[0], int):
        raise InputError(
            "plots_need_whole_ids",
            "Collect Earth Online needs whole numbers as ids, and unit_id holds others. Rename that "
            "field, and the units get new ids.",
        )
    degrees = form.points.to("EPSG:4326")
    if not (np.abs(degrees.y) <= 90).all():
        raise InputError(
            "units_off_earth", "Some units lie off the Earth. Check the sample's CRS, or set SAMPLE_CRS."
        )
    plots = zip(((degrees.x + 180) % 360 - 180).tolist(), degrees.y.tolist(), form.ids)
    return "LON,LAT,PLOTID\n" + "".join(f"{lon:.8f},{lat:.8f},{unit}\n" for lon, lat, unit in plots)


def _located(request: FormRequest, grid: Grid | None, warnings: list[Problem]) -> Points:
    """In the map's CRS, where alone a style can follow its grid."""
    table = request.sample
    where = EstimateRequest(
        table, request.points, x_field=request.x_field, y_field=request.y_field, sample_crs=request.sample_crs
    )
    points = point_units(where, grid).points
    if points is None:
        raise InputError(
            "no_locations",
            "'{name}' has no locations. Give a point layer, or set X_FIELD and Y_FIELD.",
            name=table.name,
        )
    moved = (
        points.to(grid.crs) if grid and (needs_transform(points.crs, grid.crs) or not points.crs) else points
    )
    nowhere = np.flatnonzero(np.isnan(moved.x + moved.y))
    if len(nowhere):
        raise InputError(
            "unusable_locations",
            "These rows of '{name}' have no usable location, so nobody could label them: {rows}. "
            "Restore their places, or check the CRS.",
            name=table.name,
            rows=first_few(map(table.row_number, nowhere.tolist())),
        )
    if not moved.crs:
        warnings.append(
            Problem(
                "sample_without_crs",
                "The sample has no CRS, so it will not line up with imagery. Set SAMPLE_CRS.",
            )
        )
    if grid and (outside := int((moved.cells(grid)[0] < 0).sum())):
        warnings.append(
            Problem(
                "units_outside_map",
                "Units outside MAP: {count:,}. Check that it is this sample's map, and the CRS.",
                count=outside,
            )
        )
    return moved


def _order_and_ids(
    table: Table, stratum: np.ndarray, warnings: list[Problem]
) -> tuple[np.ndarray, list[Any]]:
    # The same whatever the seed: a second run must not give a unit another id than the copies handed out.
    shuffled = Stream(0, "form").permutation(len(table))
    header = table.find(fields.UNIT_ID)
    if header is None:
        return shuffled, list(range(1, len(table) + 1))
    keys = table.unique_keys(header)
    ids = np.array(list(map(int, keys)) if all(is_code(key) and len(key) < 19 for key in keys) else keys)
    rows = np.argsort(ids)
    telling = _comes_in_runs(stratum[rows])
    if telling:
        warnings.append(
            Problem(
                "ids_reveal_strata",
                "Units with neighbouring ids tend to share a stratum, so an id hints at what the map says. "
                "The rows were shuffled. To get new ids too, rename the field unit_id and run this again.",
            )
        )
    if telling or not table.find(fields.STRATUM_PIXELS):
        rows = rows[shuffled]
    return rows, ids[rows].tolist()


def _comes_in_runs(stratum: np.ndarray) -> bool:
    """Whether neighbours share a stratum far more often than in a shuffled list."""
    units, pairs = np.bincount(stratum), len(stratum) - 1
    chance = (units * (units - 1)).sum() / max(len(stratum) * pairs, 1)
    alike = (stratum[1:] == stratum[:-1]).sum()
    return bool(alike > pairs * chance + 4 * np.sqrt(pairs * chance * (1 - chance)))


def _classes_on_offer(
    request: FormRequest, warnings: list[Problem], progress: Progress
) -> tuple[Legend, Legend]:
    """The classes, and the legend by which earlier labels are matched to them."""
    legend = request.legend
    if legend.declared:
        merged = legend.merged()
        warnings += _not_on_offer(request.sample, legend)
        return merged.completed(merged.declared), legend
    if request.map is None:
        classes = _classes_in_sample(request.sample)
        warnings += _missing_strata(request.sample)
    elif origin := read_origin(request.map):
        classes = origin.legend.completed(ordered(origin.map_class.values()))
    else:
        areas = class_areas(request.map, legend, progress)
        classes = areas.legend
        warnings += areas.warnings
    return classes, classes


def _classes_in_sample(table: Table) -> Legend:
    for codes, names in ((MAP_COLUMNS, fields.MAP_NAME), ((fields.STRATUM,), fields.STRATUM_NAME)):
        header = table.find(*codes)
        keys = table.categories(header).tolist() if header else []
        if 0 < len(distinct := sorted(set(keys) - {""})) <= MAX_CLASSES:
            named = table.categories(header).tolist() if (header := table.find(names)) else []
            return Legend(dict(zip(keys, named))).completed(ordered(distinct))
    raise InputError(
        "classes_needed",
        "'{name}' does not say which classes there are. Give MAP or LEGEND.",
        name=table.name,
    )


def _not_on_offer(table: Table, legend: Legend) -> list[Problem]:
    """A map class that nobody can choose would come out with no area and no accuracy."""
    if not table.find(fields.STRATUM_PIXELS):
        return []
    mapped = _classes_in_sample(table)
    lacking = [name for key, name in mapped.names.items() if key not in legend.declared]
    warning = Problem(
        "not_in_legend",
        "These classes of the sample's map are not in LEGEND, so they cannot be chosen: {names}.",
        names=first_few(lacking),
    )
    return [warning] if lacking else []


def _missing_strata(table: Table) -> list[Problem]:
    headers = [table.find(name) for name in (fields.STRATUM, fields.STRATUM_PIXELS, fields.TOTAL_PIXELS)]
    stratum, pixels, total = headers
    if stratum and pixels and total:
        first = np.unique(table.categories(stratum).index, return_index=True)[1]
        if table.numbers(pixels)[first].sum() >= table.numbers(total)[0]:
            return []
    return [
        Problem(
            "sampled_classes_only",
            "Only the classes that occur in the sample are on offer. For all of them, give MAP or LEGEND.",
        )
    ]


def _as_keys(
    labels: Categories, classes: Legend, legend: Legend, warnings: list[Problem]
) -> list[str | None]:
    matched, unmatched = Matcher((*classes.declared, CANNOT_INTERPRET), legend).resolve(labels)
    used = set(matched.counts()) - {CANNOT_INTERPRET, *unmatched}
    doubtful = sorted(key for key in used if legend.group(key) != key)
    if doubtful and used <= set(classes.declared) and doubtful[0] in labels.keys:
        raise InputError(
            "ambiguous_group_code",
            "The label {label} is both a code of the map and, in LEGEND, the code of another group. "
            "Give the groups names instead of codes, or a legend of the groups alone.",
            label=doubtful[0],
        )
    if unmatched:
        warnings.append(
            Problem(
                "labels_not_on_offer",
                "These labels match no class on offer, and were kept as they are: {labels}. Correct them, "
                "or add them to LEGEND.",
                labels=with_counts(unmatched),
            )
        )
    return [legend.group(key) or None for key in matched.tolist()]


def _pixel_of_grid(grid: Grid) -> Pixel:
    unit = metres_per_unit(spatial_reference(grid.crs)) if grid.crs else 1
    return Pixel(grid.transform, float(np.sqrt(grid.cell_area)) * unit, on_grid=True)
