"""Which band to read where the user has named none."""

from __future__ import annotations

from dataclasses import replace

from ..messages import Problem, first_few
from .bindings import gdal
from .raster import Raster
from .source import RasterSource

_BANDS_LISTED = 50


def band_titles(source: RasterSource) -> list[str]:
    """Each band's number, with its name if it has one."""
    dataset = source.open()
    names = (
        dataset.GetRasterBand(index + 1).GetDescription().strip() for index in range(dataset.RasterCount)
    )
    return [f"{number} ({name})" if name else str(number) for number, name in enumerate(names, start=1)]


def only_band(source: RasterSource) -> int | None:
    """None if there is a choice to make. An alpha band is no choice, nor are a grey picture's equal bands."""
    dataset = source.open()
    with_data = [
        number
        for number in range(1, dataset.RasterCount + 1)
        if dataset.GetRasterBand(number).GetColorInterpretation() != gdal.GCI_AlphaBand
    ]
    if len(with_data) < 2 or (len(with_data) == 3 and Raster.open(replace(source, mask=None)).is_grey):
        return min(with_data, default=1)
    return None


def band_refusal(source: RasterSource, parameter: str) -> Problem:
    raster = Raster.open(replace(source, mask=None))
    if not source.continuous and raster.is_picture:
        return raster.picture_refusal
    return Problem(
        "band_needed",
        "'{name}' has several bands. Which one should be read? Give its number as {parameter}. The bands "
        "are {bands}.",
        name=source.name,
        parameter=parameter,
        bands=first_few(band_titles(source), _BANDS_LISTED),
    )
