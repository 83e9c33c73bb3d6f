"""Lets the workflows load where GDAL is not installed, since an estimate from a table never calls it."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from types import ModuleType
from typing import NoReturn

from ..errors import MapAssayError
from ..messages import tr


class _MissingBinding:
    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        raise MapAssayError(
            tr(
                "Reading a raster needs GDAL. Install the package gdal (conda) or python3-gdal (Linux), then "
                "restart Python."
            )
        )


@contextmanager
def gdal_optional() -> Iterator[None]:
    """Modules imported in here fail when they first use GDAL. Other packages still see that it is missing."""
    if "osgeo" in sys.modules or find_spec("osgeo"):
        yield
        return
    sys.modules["osgeo"] = stand_in = ModuleType("osgeo")
    vars(stand_in).update(dict.fromkeys(("gdal", "gdal_array", "ogr", "osr"), _MissingBinding()))
    try:
        yield
    finally:
        del sys.modules["osgeo"]
