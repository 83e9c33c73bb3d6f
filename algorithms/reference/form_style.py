"""How a form looks on the map: where each pixel is and whether it is done, and nothing else."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import (
    QgsFillSymbol,
    QgsGeometryGeneratorSymbolLayer,
    QgsMarkerSymbol,
    QgsProperty,
    QgsRuleBasedRenderer,
    QgsSimpleLineSymbolLayer,
    QgsSimpleMarkerSymbolLayer,
)

from ...core.messages import tr
from ..bridge import compat
from ..bridge.language import say

if TYPE_CHECKING:
    from ...core.reference.form.pixel import Pixel

_CASING = "#10181f"
# Once a pixel is larger than this on the screen, the marker gives way so as not to hide it.
_SMALLEST_OUTLINE_METRES = 0.004
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))


def form_renderer(pixel: Pixel | None, is_open: str) -> QgsRuleBasedRenderer:
    """`is_open` is an expression for a unit that is still to label."""
    root = QgsRuleBasedRenderer.Rule(None)
    for label, condition, symbol in (
        (tr("To label"), is_open, _symbol("#ffe100", pixel, done=False)),
        (tr("Done"), f"NOT ({is_open})", _symbol("#4fd8ff", pixel, done=True)),
    ):
        root.appendChild(QgsRuleBasedRenderer.Rule(symbol, 0, 0, condition, say(label)))
    return QgsRuleBasedRenderer(root)


def _symbol(color: str, pixel: Pixel | None, done: bool) -> QgsMarkerSymbol:
    """A ring and a dashed outline until it is done, then a diamond and a solid one."""
    shape = {"name": "diamond" if done else "circle", "size": "3", "color": "0,0,0,0", "joinstyle": "miter"}
    symbol = QgsMarkerSymbol.createSimple({**shape, "outline_color": _CASING, "outline_width": "1"})
    symbol.appendSymbolLayer(
        QgsSimpleMarkerSymbolLayer.create({**shape, "outline_color": color, "outline_width": "0.5"})
    )
    if pixel is None:
        return symbol
    scale = pixel.metres / _SMALLEST_OUTLINE_METRES
    for layer in symbol.symbolLayers():
        layer.setDataDefinedProperty(
            compat.LAYER_ENABLED, QgsProperty.fromExpression(f"@map_scale > {scale!r}")
        )
    line = {"style": "no", "joinstyle": "miter", "capstyle": "flat"}
    dashes = {"use_custom_dash": "0" if done else "1", "customdash": "1.6;1.2"}
    edge = QgsFillSymbol.createSimple({**line, "outline_color": _CASING, "outline_width": "0.9"})
    edge.appendSymbolLayer(
        QgsSimpleLineSymbolLayer.create({**line, **dashes, "line_color": color, "line_width": "0.5"})
    )
    outline = QgsGeometryGeneratorSymbolLayer.create(
        {"geometryModifier": _outline(pixel), "SymbolType": "Fill"}
    )
    outline.setSubSymbol(edge)
    outline.setDataDefinedProperty(
        compat.LAYER_ENABLED, QgsProperty.fromExpression(f"@map_scale <= {scale!r}")
    )
    symbol.insertSymbolLayer(0, outline)
    return symbol


def _outline(pixel: Pixel) -> str:
    """An expression for the pixel round the point."""
    x0, x_by_column, x_by_row, y0, y_by_column, y_by_row = map(float, pixel.transform)
    area = x_by_column * y_by_row - x_by_row * y_by_column

    def combined(first: str, by_first: float, second: str, by_second: float) -> str:
        return f"{first} * ({by_first!r}) + {second} * ({by_second!r})"

    east, north = f"(x($geometry) - ({x0!r}))", f"(y($geometry) - ({y0!r}))"
    column, row = (
        f"floor(({place}) / ({area!r}))" if pixel.on_grid else f"({place}) / ({area!r}) - 0.5"
        for place in (
            combined(east, y_by_row, north, -x_by_row),
            combined(east, -y_by_column, north, x_by_column),
        )
    )
    corners = ", ".join(
        f"make_point({x0 + across * x_by_column + down * x_by_row!r}, "
        f"{y0 + across * y_by_column + down * y_by_row!r})"
        for across, down in _CORNERS
    )
    shift = (
        combined("@column", x_by_column, "@row", x_by_row),
        combined("@column", y_by_column, "@row", y_by_row),
    )
    # A legend's symbol has no id. It gets a dot, because the pixel would fill the list of layers.
    return (
        f"if($id IS NULL, bounds($geometry), "
        f"with_variable('column', {column}, with_variable('row', {row}, "
        f"translate(make_polygon(make_line({corners})), {', '.join(shift)}))))"
    )
