"""SciPy is loaded only when a job needs it, since some installations of QGIS come without it."""

from __future__ import annotations

from importlib import import_module
from types import ModuleType

from .errors import MapAssayError


def scipy_part(name: str) -> ModuleType:
    try:
        return import_module(f"scipy.{name}")
    except ImportError as error:
        raise MapAssayError(
            "scipy_missing",
            "This algorithm needs SciPy, which this QGIS lacks. Install the package python3-scipy "
            "(OSGeo4W, Linux) or scipy (pip, conda).",
        ) from error
