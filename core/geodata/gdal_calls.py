"""Calls into GDAL that behave alike whether its exceptions are on or off.

That switch belongs to the whole QGIS process, so it is never touched.
"""

from __future__ import annotations

import traceback
from collections.abc import Callable
from typing import Any

from .bindings import gdal


class GdalError(Exception):
    """Holds GDAL's own words, for the caller to put into a message."""


def checked(function: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    gdal.ErrorReset()
    try:
        result = function(*arguments, **keywords)
        if gdal.GetLastErrorType() >= gdal.CE_Failure:
            raise GdalError(gdal.GetLastErrorMsg())
    except RuntimeError as error:
        if not _comes_from_gdal(error):
            raise
        raise GdalError(str(error)) from error
    finally:
        gdal.PopErrorHandler()
        # A traceback keeps this frame, and would keep the method's dataset open with it.
        del function
    return result


def _comes_from_gdal(error: RuntimeError) -> bool:
    """GDAL has no exception class of its own, and a bug of ours must not pass for a damaged file."""
    modules = [frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__)]
    return bool(modules[-1].startswith("osgeo"))


def required(function: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
    """For calls that may fail by returning nothing, with no error raised."""
    result = checked(function, *arguments, **keywords)
    if result is None:
        raise GdalError(gdal.GetLastErrorMsg())
    return result


def gdal_version() -> str:
    return str(gdal.__version__)
