"""Where a unit lies. Views measure in metres from its centre, to the right and downwards."""

from __future__ import annotations

import math
from dataclasses import dataclass

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsDistanceArea,
    QgsExpression,
    QgsFeature,
    QgsGeometry,
    QgsGeometryGeneratorSymbolLayer,
    QgsPointXY,
    QgsProject,
    QgsRectangle,
    QgsRenderContext,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QPointF, QRectF
from qgis.PyQt.QtGui import QPolygonF

_SIDE_OF_A_POINT = 30.0  # metres
_PROBE = 100  # map units


@dataclass(frozen=True, eq=False)
class Place:
    shape: QgsGeometry
    crs: QgsCoordinateReferenceSystem
    centre: QgsPointXY
    metre: float  # in map units

    @property
    def outline(self) -> QPolygonF:
        offsets = (QgsPointXY(corner) - self.centre for corner in self.shape.vertices())
        return QPolygonF([QPointF(each.x() / self.metre, -each.y() / self.metre) for each in offsets])

    @property
    def side(self) -> float:
        return math.sqrt(self.shape.area()) / self.metre or _SIDE_OF_A_POINT

    def extent(self, ground: QRectF) -> QgsRectangle:
        x, y, metre = self.centre.x(), self.centre.y(), self.metre
        left, top, right, bottom = (metre * edge for edge in ground.getCoords())
        return QgsRectangle(x + left, y - bottom, x + right, y - top)

    def in_degrees(self) -> QgsGeometry:
        return _transformed(self.shape, self.crs, QgsCoordinateReferenceSystem("EPSG:4326"))


def place_of(form: QgsVectorLayer, unit: QgsFeature) -> Place | None:
    if not unit.hasGeometry():
        return None
    # Degrees would squash the picture away from the equator.
    crs = QgsCoordinateReferenceSystem("EPSG:3857") if form.crs().isGeographic() else form.crs()
    ruler = QgsDistanceArea()
    ruler.setSourceCrs(crs, QgsProject.instance().transformContext())
    if crs.ellipsoidAcronym():
        # Not the CRS's own, since QGIS 3.22 cannot measure on a sphere such as that of MODIS.
        ruler.setEllipsoid("WGS84")
    try:
        shape = _transformed(_outline(form, unit), form.crs(), crs)
        centre = shape.boundingBox().center()
        metres = ruler.measureLine(centre, centre.project(_PROBE, 90))
    except QgsCsException:
        return None
    return Place(shape, crs, centre, _PROBE / metres) if 0 < metres < math.inf else None


def _transformed(
    shape: QgsGeometry, source: QgsCoordinateReferenceSystem, target: QgsCoordinateReferenceSystem
) -> QgsGeometry:
    copy = QgsGeometry(shape)
    copy.transform(QgsCoordinateTransform(source, target, QgsProject.instance()))
    return copy


def _outline(layer: QgsVectorLayer, unit: QgsFeature) -> QgsGeometry:
    """The pixel that the form's style draws round the unit, or else its point."""
    context = layer.createExpressionContext()
    context.setFeature(unit)
    symbols = layer.renderer().symbols(QgsRenderContext())
    drawn = (
        QgsExpression(part.geometryExpression()).evaluate(context)
        for symbol in symbols
        for part in symbol.symbolLayers()
        if isinstance(part, QgsGeometryGeneratorSymbolLayer)
    )
    return next((shape for shape in drawn if isinstance(shape, QgsGeometry) and shape), unit.geometry())
