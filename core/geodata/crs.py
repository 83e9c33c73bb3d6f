"""Coordinate reference systems, always with x (easting or longitude) first."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from ..errors import InputError
from .bindings import osr
from .gdal_calls import GdalError, checked, required


def spatial_reference(crs: str) -> osr.SpatialReference:
    """From WKT or a code such as EPSG:4326."""
    reference = osr.SpatialReference()
    try:
        checked(reference.SetFromUserInput, crs)
    except GdalError as error:
        raise InputError(
            "unknown_crs", "The CRS '{crs}' is not known. Give a code such as EPSG:4326.", crs=crs
        ) from error
    reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return reference


@lru_cache(maxsize=16)
def is_geographic(crs: str) -> bool:
    return bool(crs and spatial_reference(crs).IsGeographic())


def metres_per_unit(crs: osr.SpatialReference) -> float:
    """For degrees, along the equator."""
    return float(crs.GetAngularUnits() * crs.GetSemiMajor() if crs.IsGeographic() else crs.GetLinearUnits())


@lru_cache(maxsize=16)
def needs_transform(source: str, target: str) -> bool:
    """Data with no CRS is taken to be in the CRS of whatever it is used with."""
    if not source or not target or source == target:
        return False
    return not spatial_reference(source).IsSame(spatial_reference(target))


def transform(x: np.ndarray, y: np.ndarray, source: str, target: str) -> tuple[np.ndarray, np.ndarray]:
    """Points that the target CRS cannot express become NaN."""
    if not needs_transform(source, target):
        return x, y
    return transform_between(x, y, spatial_reference(source), spatial_reference(target))


def transform_between(
    x: np.ndarray, y: np.ndarray, source: osr.SpatialReference, target: osr.SpatialReference
) -> tuple[np.ndarray, np.ndarray]:
    try:
        transformation = required(osr.CreateCoordinateTransformation, source, target)
    except GdalError as error:
        raise InputError(
            "cannot_transform",
            "Coordinates cannot be converted from {source} to {target}. Check the CRS of both layers.",
            source=source.GetName(),
            target=target.GetName(),
        ) from error
    points = np.column_stack([np.ravel(x), np.ravel(y)]).astype(float)
    known = np.isfinite(points).all(axis=1)
    if known.any():
        points[known] = np.array(_convert(transformation, points[known].tolist()))[:, :2]
    points[~np.isfinite(points).all(axis=1)] = np.nan
    return points[:, 0].reshape(np.shape(x)), points[:, 1].reshape(np.shape(x))


def _convert(
    transformation: osr.CoordinateTransformation, points: list[list[float]]
) -> list[tuple[float, ...]]:
    try:
        return list(checked(transformation.TransformPoints, points))
    except GdalError:
        # One impossible point fails the whole call, so halve the list until it stands alone.
        if len(points) == 1:
            return [(np.nan, np.nan, np.nan)]
        half = len(points) // 2
        return _convert(transformation, points[:half]) + _convert(transformation, points[half:])
