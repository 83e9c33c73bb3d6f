"""The unit in which a report shows areas. Results are always in hectares, and are converted when written."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from ..messages import Message, tr


@dataclass(frozen=True)
class AreaUnit:
    hectares: float
    symbol: Message
    name: Message


AREA_UNITS = {
    "ha": AreaUnit(1, tr("ha"), tr("hectares")),
    "km2": AreaUnit(100, tr("km²"), tr("square kilometres")),
    "kha": AreaUnit(1e3, tr("kha"), tr("thousands of hectares")),
    "Mha": AreaUnit(1e6, tr("Mha"), tr("millions of hectares")),
    "acres": AreaUnit(0.40468564224, tr("ac"), tr("acres")),
}
# Each thread has its own, so runs in the background do not mix their units.
_chosen = ContextVar("area_unit", default="ha")


def area_unit() -> AreaUnit:
    return AREA_UNITS[_chosen.get()]


@contextmanager
def areas_in(unit: str) -> Iterator[None]:
    """Whatever is built inside shows its areas in this unit, a key of AREA_UNITS."""
    token = _chosen.set(unit)
    try:
        yield
    finally:
        _chosen.reset(token)
