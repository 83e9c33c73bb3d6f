"""A map against a reference that covers it: every pixel is counted, and nothing is sampled."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...checks import Checks
from ...geodata.aligned import Aligned
from ...geodata.counting.census import take_census
from ...geodata.counting.class_areas import NO_CRS
from ...geodata.grid import Grid, Window
from ...geodata.raster import Raster
from ...geodata.raster_legend import stored_legend
from ...geodata.raster_writer import RasterWriter
from ...geodata.vectors.footprint import Footprint
from ...legend import Legend
from ...messages import ENGLISH, Language, tr
from ...progress import SILENT, Progress
from . import result as outcome
from .crosstab import cross_tabulate
from .findings import comparison_of
from .overlay import Overlay, over_polygons, over_raster
from .request import ComparisonRequest, LabelledPolygons
from .result import MapComparison
from .sides import FIRST_CLASS, IGNORED, NO_DATA, OVERLAP


def compare_maps(
    request: ComparisonRequest,
    agreement: Path | None = None,
    progress: Progress = SILENT,
    language: Language = ENGLISH,
) -> MapComparison:
    """Also writes the agreement raster, if given a path for it."""
    checks = Checks(request.accept)
    raster = Raster.open(request.map)
    legend = request.legend.over(stored_legend(request.map))
    if isinstance(request.reference, LabelledPolygons):
        overlay = over_polygons(raster, legend, request.reference, request)
    else:
        overlay = over_raster(raster, legend, request.reference, request)
    beyond = _beyond_reference(raster, overlay)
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
    return comparison_of(
        raster, overlay, table, {key: int(n) for key, n in excluded.items() if n}, excluded_m2, checks
    )


def agreement_legend(language: Language) -> Legend:
    names = {str(value): language.text(name) for value, name in outcome.AGREEMENT_NAMES.items()}
    colors = {str(value): color for value, color in outcome.AGREEMENT_COLORS.items()}
    return Legend(names, colors, declared=tuple(names))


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


def _beyond_reference(raster: Raster, overlay: Overlay) -> Footprint | None:
    """The part of the study area that the comparison's grid does not reach, on the map's own grid."""
    if overlay.mapped.aligned.coincides:
        return None
    covered = Aligned.of(overlay.on, raster).footprint()
    beyond = (raster.footprint or Footprint.whole(raster.grid)).split(covered)[1]
    return beyond if beyond.pixels else None


def _left_out(amounts: np.ndarray, overlay: Overlay) -> dict[str, float]:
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
