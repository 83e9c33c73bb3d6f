"""A raster parameter as the one `RasterSource` that the census, the draw and the lookup all use."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsColorRampShader,
    QgsCoordinateReferenceSystem,
    QgsPalettedRasterRenderer,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsSingleBandPseudoColorRenderer,
)

from ....core.errors import InputError
from ....core.geodata.source import RasterSource
from ....core.legend import Legend, class_key
from .sources import is_plain_file


def crs_text(crs: QgsCoordinateReferenceSystem) -> str:
    return str(crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED)) if crs.isValid() else ""


def styled_file(path: str) -> QgsRasterLayer | None:
    """The layer that QGIS would show for a file with a style beside it. Processing ignores that style."""
    if not (is_plain_file(path) and Path(path).with_suffix(".qml").is_file()):
        return None
    layer = QgsRasterLayer(path, Path(path).stem, "gdal")
    return layer if layer.isValid() else None


def layer_source(layer: QgsRasterLayer, band: int) -> RasterSource:
    if layer.providerType() != "gdal":
        raise InputError(
            "web_raster",
            "'{name}' is a web or virtual layer, whose pixel values cannot be counted. Export the "
            "classes as a GeoTIFF first.",
            name=layer.name(),
        )
    provider = layer.dataProvider()
    options = QgsProviderRegistry.instance().decodeUri("gdal", layer.source()).get("openOptions") or []
    in_range = 1 <= band <= layer.bandCount()
    user_nodata = provider.userNoDataValues(band) if in_range else ()
    return RasterSource(
        path=layer.source().split("|")[0],
        band=band,
        title=layer.name(),
        crs="" if layer.crs() == provider.crs() else crs_text(layer.crs()),
        open_options=tuple(options),
        use_file_nodata=not (
            in_range and provider.sourceHasNoDataValue(band) and not provider.useSourceNoDataValue(band)
        ),
        nodata_ranges=tuple((span.min(), span.max()) for span in user_nodata),
    )


def styled_band(layer: QgsRasterLayer | None) -> int | None:
    """QGIS draws a fresh layer of several bands in colour, so a style on one band is somebody's choice."""
    bands = set(layer.renderer().usesBands()) if layer is not None and layer.renderer() else set()
    return bands.pop() if len(bands) == 1 else None


def style_legend(layer: QgsRasterLayer, band: int) -> Legend:
    renderer = layer.renderer()
    entries = []
    if isinstance(renderer, QgsPalettedRasterRenderer):
        entries = renderer.classes()
    elif isinstance(renderer, QgsSingleBandPseudoColorRenderer) and renderer.shader():
        ramp = renderer.shader().rasterShaderFunction()
        entries = ramp.colorRampItemList() if isinstance(ramp, QgsColorRampShader) else []
    if not entries or band not in renderer.usesBands():
        return Legend()
    by_key = {class_key(entry.value): entry for entry in entries}
    return Legend(
        {
            key: entry.label.strip()
            for key, entry in by_key.items()
            if class_key(entry.label) not in ("", key)
        },
        {key: entry.color.name() for key, entry in by_key.items()},
    )
