"""Everything that differs between QGIS 3.22, 3.44 and 4."""

from __future__ import annotations

import os
from datetime import date, datetime

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsEditFormConfig,
    QgsField,
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterNumber,
    QgsSymbolLayer,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QDate, QDateTime, QMetaType, QTime, QVariant

# The old homes of these enums, written with their scope, are the only spellings that every version accepts.
ADVANCED = QgsProcessingParameterDefinition.Flag.FlagAdvanced
INTEGER = QgsProcessingParameterNumber.Type.Integer
DOUBLE = QgsProcessingParameterNumber.Type.Double
ANY_TABLE = QgsProcessing.SourceType.TypeVector
ANY_GEOMETRY = QgsProcessing.SourceType.TypeVectorAnyGeometry
RASTERS = QgsProcessing.SourceType.TypeRaster
POINTS = QgsProcessing.SourceType.TypeVectorPoint
RASTERS = QgsProcessing.SourceType.TypeRaster
POLYGONS = QgsProcessing.SourceType.TypeVectorPolygon
NO_GEOMETRY = QgsWkbTypes.Type.NoGeometry
POINT = QgsWkbTypes.Type.Point
MULTIPOLYGON = QgsWkbTypes.Type.MultiPolygon
POLYGON_KIND = QgsWkbTypes.GeometryType.PolygonGeometry
DESIGNED_FORM = QgsEditFormConfig.EditorLayout.TabLayout
LAYER_ENABLED = QgsSymbolLayer.Property.PropertyLayerEnabled
_NULLABLE = (QVariant, QDate, QDateTime, QTime)


def new_field(name: str, kind: type) -> QgsField:
    if Qgis.QGIS_VERSION_INT >= 33800:
        types = {int: QMetaType.Type.LongLong, float: QMetaType.Type.Double, str: QMetaType.Type.QString}
        types |= {date: QMetaType.Type.QDate, datetime: QMetaType.Type.QDateTime}
    else:
        types = {int: QVariant.LongLong, float: QVariant.Double, str: QVariant.String}
        types |= {date: QVariant.Date, datetime: QVariant.DateTime}
    return QgsField(name, types[kind])


def without_nulls(values: list[object]) -> list[object]:
    """QGIS 3 gives an empty attribute as a null QVariant or a null date, QGIS 4 as None."""
    if set(map(type, values)).isdisjoint(_NULLABLE):
        return values
    return [None if isinstance(value, _NULLABLE) and value.isNull() else value for value in values]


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
