"""How the area of a pixel was found."""

from __future__ import annotations

from ..geodata.counting.class_areas import ELLIPSOID, NO_CRS, AreaBasis
from ..messages import Message, tr
from .numbers import square_metres


def pixel_area_sentence(basis: AreaBasis) -> Message:
    if basis.method == NO_CRS:
        return tr("The map has no coordinate system, so its pixels have no known area.")
    crs = basis.crs_name or tr("unnamed")
    if basis.method == ELLIPSOID:
        return tr(
            "Each pixel was counted with its true area on the ellipsoid, with no resampling, because the "
            "map's coordinate system ({crs}) does not preserve area.",
            crs=crs,
        )
    if basis.cell_m2 is None:
        return tr("Each pixel was counted with its planar area in the map's projection ({crs}).", crs=crs)
    return tr(
        "Each pixel was counted as {area}, its planar area in the map's projection ({crs}).",
        area=square_metres(basis.cell_m2),
        crs=crs,
    )
