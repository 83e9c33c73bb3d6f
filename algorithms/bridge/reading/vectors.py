"""Feature sources as plain tables, points and shapes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import nan
from typing import Any

import numpy as np
from qgis.core import (
    QgsFeatureRequest,
    QgsFields,
    QgsGeometry,
    QgsMultiPoint,
    QgsPoint,
    QgsProcessingFeatureSource,
    QgsWkbTypes,
)

from ....core.errors import InputError
from ....core.geodata.gdal_calls import GdalError, checked
from ....core.geodata.lookup import Points
from ....core.geodata.vectors.shapes import Shapes
from ....core.limits import MAX_UNITS
from ....core.messages import Problem
from ....core.progress import Progress
from ....core.tables.table import Table, folded, too_many_rows
from .. import compat
from .layer_state import file_falls_short
from .rasters import crs_text

_FEATURES_BETWEEN_CHECKS = 5_000


@dataclass(frozen=True)
class Features:
    table: Table
    points: Points | None = None  # for other geometries, the centre of each
    shapes: Shapes | None = None  # for anything but points
    is_polygons: bool = False
    fields: QgsFields | None = None
    scattered_row: int | None = None  # the first feature that is several points

    def columns(self, rows: Sequence[int], without: Iterable[str]) -> dict[str, tuple[Any, list[Any]]]:
        """The attributes of these rows, to copy to an output that has the other columns. Row -1 is empty."""
        taken = {"fid", *map(folded, without)}
        columns = {}
        for header, values in self.table.columns.items():
            if folded(header) not in taken:
                taken.add(folded(header))
                padded = [*values, None]
                columns[header] = (
                    self.fields.field(header) if self.fields else str,
                    [padded[row] for row in rows],
                )
        return columns


def read_features(
    source: QgsProcessingFeatureSource,
    progress: Progress,
    warnings: tuple[Problem, ...] = (),
    shapes: bool = False,
    stored: tuple[str, str] | None = None,
) -> Features:
    """`stored` is the provider and address of the loaded layer behind the source, if there is one."""
    name, count = source.sourceName(), source.featureCount()
    if count > MAX_UNITS:
        raise too_many_rows(name)
    try:
        # QGIS passes over GDAL's errors: it ends early, or gives features without their geometry.
        features: Features = checked(_read, source, progress, warnings, shapes)
    except GdalError as error:
        raise damaged(name, str(error)) from error
    rows = len(features.table.row_numbers or ())
    if rows < count and (stored is None or file_falls_short(*stored)):
        raise InputError(
            "features_unreadable",
            "'{name}' has {count:,} features, but only {rows:,} could be read. Copy it again, or "
            "restore it. If the others were deleted on purpose, export it to a new file.",
            name=name,
            count=count,
            rows=rows,
        )
    return features


def damaged(name: str, cause: str) -> InputError:
    return InputError(
        "damaged_layer",
        "The layer '{name}' is damaged or incomplete. Copy it again, or restore it. ({cause})",
        name=name,
        cause=cause,
    )


def _read(
    source: QgsProcessingFeatureSource, progress: Progress, warnings: tuple[Problem, ...], shapes: bool
) -> Features:
    name = source.sourceName()
    spatial = source.wkbType() != compat.NO_GEOMETRY
    is_polygons = QgsWkbTypes.geometryType(source.wkbType()) == compat.POLYGON_KIND
    shapes = spatial and (shapes or is_polygons)
    # Flat lists: a list for each feature would keep the garbage collector busy for longer than the reading.
    cells: list[object] = []
    coordinates: list[float] = []
    wkb, rows, scattered = [], 0, []
    # Invalid geometries do no harm here, and skipping them would drop units unseen.
    unchecked = QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
    for rows, feature in enumerate(source.getFeatures(QgsFeatureRequest(), unchecked), start=1):
        cells += feature.attributes()
        if spatial:
            geometry = feature.geometry()
            point = geometry.constGet()
            if type(point) is QgsPoint:
                coordinates += point.x(), point.y()
            elif type(point) is QgsMultiPoint and point.numGeometries() > 1:
                # Their centre is a place that nobody looked at.
                coordinates += nan, nan
                scattered.append(rows)
            else:
                coordinates += _centre(geometry)
            if shapes:
                wkb.append(bytes(geometry.asWkb()))
        if not rows % _FEATURES_BETWEEN_CHECKS:
            progress.check()
    headers = source.fields().names()
    columns = (compat.without_nulls(cells[index :: len(headers)]) for index in range(len(headers)))
    crs = crs_text(source.sourceCrs())
    x, y = np.array(coordinates, float).reshape(-1, 2).T
    return Features(
        Table(name, dict(zip(headers, columns)), range(1, rows + 1), warnings=warnings),
        Points(x, y, crs) if spatial else None,
        Shapes(tuple(wkb), crs, name) if shapes else None,
        is_polygons,
        source.fields(),
        min(scattered, default=None),
    )


def _centre(geometry: QgsGeometry) -> tuple[float, float]:
    if geometry.isEmpty():
        return nan, nan
    centre = geometry.centroid()
    return (nan, nan) if centre.isEmpty() else (centre.constGet().x(), centre.constGet().y())
