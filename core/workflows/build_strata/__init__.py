"""Strata from a map: changes, buffers and edges, confidence zones and regions."""

from .job import build_strata
from .request import StrataRequest

__all__ = ["StrataRequest", "build_strata"]
