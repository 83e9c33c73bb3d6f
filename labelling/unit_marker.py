"""Shows a sample unit on the map: four ticks that point at it and stop short of its pixel."""

from __future__ import annotations

from qgis.core import (
    QgsCsException,
    QgsExpression,
    QgsFeature,
    QgsGeometry,
    QgsGeometryGeneratorSymbolLayer,
    QgsPointXY,
    QgsRectangle,
    QgsRenderContext,
    QgsVectorLayer,
)
from qgis.gui import QgsMapCanvas, QgsRubberBand
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject
from qgis.PyQt.QtGui import QColor

# In screen pixels.
_GAP, _TICK = 12, 24


def _outline(layer: QgsVectorLayer, unit: QgsFeature) -> QgsGeometry:
    """The unit with the pixel that the form's style draws round it."""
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


class UnitMarker(QObject):
    def __init__(self, canvas: QgsMapCanvas, parent: QObject) -> None:
        super().__init__(parent)
        self._canvas = canvas
        self._box: QgsRectangle | None = None
        self._ticks: QgsRubberBand | None = None
        canvas.extentsChanged.connect(self._draw)

    def go_to(self, layer: QgsVectorLayer, unit: QgsFeature) -> bool:
        """Centres the map on the unit at its present scale. False if the unit has no place on it."""
        self.clear()
        if not unit.hasGeometry():
            return False
        shape = _outline(layer, unit)
        try:
            shape.transform(self._canvas.mapSettings().layerTransform(layer))
        except QgsCsException:
            return False
        if not shape.boundingBox().isFinite():
            return False
        self._box = shape.boundingBox()
        self._ticks = QgsRubberBand(self._canvas)
        self._ticks.setColor(QColor("#ffe600"))
        self._ticks.setSecondaryStrokeColor(QColor("#1d2b36"))
        self._ticks.setWidth(2)
        scale = self._canvas.scale()
        self._canvas.setCenter(self._box.center())
        # In degrees, the scale would drift with the latitude.
        self._canvas.zoomScale(scale)
        self._draw()
        return True

    def clear(self) -> None:
        if self._ticks is not None:
            sip.delete(self._ticks)
        self._box = self._ticks = None

    def _draw(self) -> None:
        if self._box is None or self._ticks is None:
            return
        pixel, centre = self._canvas.mapUnitsPerPixel(), self._box.center()
        near = max(self._box.width(), self._box.height()) / 2 + _GAP * pixel
        ticks = [
            [
                QgsPointXY(centre.x() + x * reach, centre.y() + y * reach)
                for reach in (near, near + _TICK * pixel)
            ]
            for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))
        ]
        self._ticks.setToGeometry(QgsGeometry.fromMultiPolylineXY(ticks), None)
