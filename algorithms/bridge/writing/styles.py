"""How output layers look."""

from __future__ import annotations

from collections.abc import Callable

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsMapLayer,
    QgsMarkerSymbol,
    QgsRendererCategory,
    QgsVectorLayer,
)

from ....core.legend import Legend

Style = Callable[[QgsMapLayer], None]


def marker(color: str, shape: str = "circle", size: float = 2.4) -> QgsMarkerSymbol:
    """The dark outline keeps a point visible on a map of the same colour."""
    look = {
        "name": shape,
        "color": color,
        "size": str(size),
        "outline_color": "#1d2b36",
        "outline_width": "0.3",
    }
    return QgsMarkerSymbol.createSimple(look)


def _ringed(color: str) -> QgsMarkerSymbol:
    """A white ring sets a unit off from its own class on the map, however dark that is."""
    symbol, ring = marker(color), marker("#ffffff", size=3.8)
    symbol.insertSymbolLayer(0, ring.symbolLayer(0).clone())
    symbol.symbolLayer(0).setLocked(True)
    return symbol


def by_class(field: str, legend: Legend) -> Style:
    def style(layer: QgsVectorLayer) -> None:
        categories = [
            QgsRendererCategory(key, _ringed(legend.color(key)), legend.name(key)) for key in legend.declared
        ]
        layer.setRenderer(QgsCategorizedSymbolRenderer(field, categories))

    return style
