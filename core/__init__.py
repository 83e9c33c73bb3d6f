"""Sampling, estimation and reporting, free of QGIS and Qt. docs/python.md describes the functions."""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"
__all__ = [
    "MapAssayError",
    "class_areas",
    "compare_maps",
    "draw_sample",
    "estimate",
    "estimate_change",
    "estimate_sample",
    "report_html",
]


def __getattr__(name: str) -> Any:
    """The functions load on first use, so that starting QGIS does not load NumPy and GDAL for us."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(".api", __name__), name)


def __dir__() -> list[str]:
    return list(__all__)
