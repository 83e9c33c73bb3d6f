"""Everything that differs between QGIS 3.22, 3.44 and 4."""

from __future__ import annotations

import os

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsField,
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterNumber,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QMetaType, QVariant

# The old homes of these enums, written with their scope, are the only spellings that every version accepts.
ADVANCED = QgsProcessingParameterDefinition.Flag.FlagAdvanced
INTEGER = QgsProcessingParameterNumber.Type.Integer
DOUBLE = QgsProcessingParameterNumber.Type.Double
ANY_TABLE = QgsProcessing.SourceType.TypeVector
ANY_GEOMETRY = QgsProcessing.SourceType.TypeVectorAnyGeometry
POINTS = QgsProcessing.SourceType.TypeVectorPoint
POLYGONS = QgsProcessing.SourceType.TypeVectorPolygon
NO_GEOMETRY = QgsWkbTypes.Type.NoGeometry
POINT = QgsWkbTypes.Type.Point
MULTIPOLYGON = QgsWkbTypes.Type.MultiPolygon
POLYGON_KIND = QgsWkbTypes.GeometryType.PolygonGeometry


def new_field(name: str, kind: type) -> QgsField:
    if Qgis.QGIS_VERSION_INT >= 33800:
        types = {int: QMetaType.Type.LongLong, float: QMetaType.Type.Double, str: QMetaType.Type.QString}
    else:
        types = {int: QVariant.LongLong, float: QVariant.Double, str: QVariant.String}
    return QgsField(name, types[kind])


def without_nulls(values: list[object]) -> list[object]:
    """QGIS 3 gives an empty attribute as a null QVariant, QGIS 4 as None."""
    if QVariant not in set(map(type, values)):
        return values
    return [None if isinstance(value, QVariant) else value for value in values]


def save_default_style(layer: QgsVectorLayer, name: str) -> str:
    """Saves the style inside the layer's GeoPackage. Returns what went wrong, if anything."""
    if hasattr(layer, "saveStyleToDatabaseV2"):
        return str(layer.saveStyleToDatabaseV2(name, "", True, "")[1] or "")
    return str(layer.saveStyleToDatabase(name, "", True, "") or "")


def thread_limit(context: QgsProcessingContext) -> int:
    limits = [
        QgsApplication.maxThreads(),
        context.maximumThreads() if hasattr(context, "maximumThreads") else 0,
    ]
    return min(limit for limit in (*limits, os.cpu_count() or 1) if limit > 0)
