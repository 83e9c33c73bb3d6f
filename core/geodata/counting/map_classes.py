"""A counted map's classes as strata or areas, and what its user should be warned of."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...legend import Legend, ordered
from ...messages import Problem, first_few, tr
from ...progress import SILENT, Progress
from ...strata import Strata
from ..cell_area import M2_PER_HA
from ..raster import Raster
from ..raster_legend import stored_legend
from ..source import RasterSource
from .census import Census, take_census
from .class_areas import NO_CRS, ClassAreas, no_crs
from .zero_fill import zero_fill

_USUAL_FILL_VALUES = ("-1", "-9999", "-99999", "-32768", "-32767", "65535", "-1000000000", "-2147483648")


def strata_of(census: Census, legend: Legend | None = None) -> Strata:
    area_ha = None if census.cells.basis.method == NO_CRS else census.area / M2_PER_HA
    return Strata(
        census.keys, census.pixels, area_ha, (legend or Legend()).over(stored_legend(census.raster.source))
    )


def areas_of(census: Census, strata: Strata, legend: Legend) -> ClassAreas:
    """For the classes that the legend declares, in its order."""

    def by_class(sizes: np.ndarray) -> dict[str, float]:
        return {**dict.fromkeys(legend.declared, 0.0), **dict(zip(strata.keys, sizes.tolist()))}

    return ClassAreas(
        map_name=census.raster.source.name,
        legend=legend,
        pixels={key: round(count) for key, count in by_class(strata.pixels).items()},  # type: ignore[arg-type]
        area_ha=None if strata.area_ha is None else by_class(strata.area_ha),
        basis=census.cells.basis,
        excluded=census.excluded,
        warnings=census_warnings(census),
    )


def census_warnings(census: Census) -> tuple[Problem, ...]:
    raster, warnings = census.raster, []
    name = raster.source.name
    if census.cells.basis.method == NO_CRS:
        warnings.append(no_crs(name))
    for value in (value for value in _USUAL_FILL_VALUES if value in census.keys):
        warnings.append(
            Problem(
                "looks_like_nodata",
                "The value {value} is counted as a class, but looks like nodata. If it is, list it in "
                "IGNORE.",
                value=value,
            )
        )
    return (
        *warnings,
        *zero_fill(raster, float(census.pixels[census.codes == 0].sum() / census.pixels.sum())),
    )


def class_areas(
    source: RasterSource, legend: Legend | None = None, progress: Progress = SILENT
) -> ClassAreas:
    """Classes are merged by the legend's groups. Those that only the legend has get 0 pixels."""
    census = take_census(Raster.open(source), progress)
    strata = strata_of(census, legend)
    merged = strata.legend.merged()
    groups = strata.regrouped([strata.legend.group(key) for key in strata.keys])
    areas = areas_of(census, groups, merged.completed(ordered([*groups.keys, *merged.declared])))
    return replace(areas, warnings=(*areas.warnings, *_not_in_legend(census, strata.legend)))


def _not_in_legend(census: Census, legend: Legend) -> list[Problem]:
    missing = [
        tr("{code} (pixels: {count:,})", code=key, count=count)
        for key, count in zip(census.keys, census.pixels.tolist())
        if key not in legend.declared
    ]
    warning = Problem(
        "codes_not_in_legend",
        "These codes of the map are not in LEGEND, and are counted as classes: {codes}. Add them to LEGEND, "
        "or list them in IGNORE.",
        codes=first_few(missing),
    )
    return [warning] if missing and legend.declared else []
