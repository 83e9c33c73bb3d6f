"""The format and the look of output rasters."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsColorRampShader,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsPalettedRasterRenderer,
    QgsRasterRenderer,
    QgsRasterShader,
    QgsSingleBandPseudoColorRenderer,
)
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument

from ....core.errors import OutputError
from ....core.legend import Legend


def refuse_other_formats(name: str, path: Path) -> None:
    if path.suffix.lower() not in (".tif", ".tiff"):
        raise OutputError(
            "not_geotiff",
            "{name} is written as a GeoTIFF. Give a file name that ends in .tif, not '{file}'.",
            name=name,
            file=path.name,
        )


def paletted(legend: Legend) -> QgsRasterRenderer:
    """An entry for each class that the legend declares, and no other."""
    classes = [
        QgsPalettedRasterRenderer.Class(int(key), QColor(legend.color(key)), legend.name(key))
        for key in legend.declared
    ]
    return QgsPalettedRasterRenderer(None, 1, classes)


def continuous(low: float, high: float, colors: Sequence[str]) -> QgsRasterRenderer:
    """Two or more colours, spread evenly from `low` to `high`."""
    stops = [QgsGradientStop(place / (len(colors) - 1), QColor(color)) for place, color in enumerate(colors)]
    ramp = QgsColorRampShader(
        low, high, QgsGradientColorRamp(stops[0].color, stops[-1].color, False, stops[1:-1])
    )
    values = [low + stop.offset * (high - low) for stop in stops]
    ramp.setColorRampItemList(
        [
            QgsColorRampShader.ColorRampItem(value, stop.color, f"{value:g}")
            for value, stop in zip(values, stops)
        ]
    )
    shader = QgsRasterShader(low, high)
    shader.setRasterShaderFunction(ramp)
    renderer = QgsSingleBandPseudoColorRenderer(None, 1, shader)
    renderer.setClassificationMin(low)
    renderer.setClassificationMax(high)
    return renderer


def style_file_text(renderer: QgsRasterRenderer) -> str:
    """Made with no layer, for which QGIS would first read the raster to find its range."""
    document = QDomDocument("qgis")
    root, pipe = document.createElement("qgis"), document.createElement("pipe")
    root.setAttribute("version", Qgis.QGIS_VERSION)
    root.setAttribute("styleCategories", "Symbology")
    document.appendChild(root)
    root.appendChild(pipe)
    renderer.writeXml(document, pipe)
    return str(document.toString(2))
