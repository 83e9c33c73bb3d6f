"""GDAL's bindings. Where they are not installed, only their use fails: a table's estimate needs none."""

from __future__ import annotations

from typing import NoReturn

from ..errors import MapAssayError


class _MissingBinding:
    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        raise MapAssayError(
            "gdal_missing",
            "Reading a raster needs GDAL. Install the package gdal (conda) or python3-gdal (Linux), then "
            "restart Python.",
        )


try:
    from osgeo import gdal, gdal_array, ogr, osr
except ModuleNotFoundError:
    gdal = gdal_array = ogr = osr = _MissingBinding()

__all__ = ["gdal", "gdal_array", "ogr", "osr"]
