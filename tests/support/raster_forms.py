"""The scene's rasters, written and loaded in the forms in which people bring them."""

import os
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsPalettedRasterRenderer,
    QgsProject,
    QgsRasterDataProvider,
    QgsRasterLayer,
    QgsRasterRange,
)
from qgis.PyQt.QtGui import QColor

from .geodata import tiled, write_raster
from .jobs import DEGREES, NODATA, SCENE

WEST, STEP, _, NORTH, _, _ = DEGREES


def plain(folder, values, name="plain.tif", **changes):
    settings = {"transform": DEGREES, "crs": "EPSG:4326", "nodata": NODATA, **changes}
    return str(write_raster(folder / name, values, **settings))


def translated(driver, name):
    def write(folder, values):
        gdal.Translate(str(folder / name), plain(folder, values), format=driver)
        return str(folder / name)

    return write


def mosaic(folder, values):
    east = (WEST + 32 * STEP, *DEGREES[1:])
    parts = (
        plain(folder, values[..., :32], "west.tif"),
        plain(folder, values[..., 32:], "east.tif", transform=east),
    )
    gdal.BuildVRT(str(folder / "mosaic.vrt"), list(parts)).FlushCache()
    return str(folder / "mosaic.vrt")


def geopackage(folder, values):
    if values.ndim == 3:
        pytest.skip("a GeoPackage holds one band of data")
    for table, content in (("other", values[::-1]), ("wanted", values)):
        options = [f"RASTER_TABLE={table}", "APPEND_SUBDATASET=YES"]
        source = plain(folder, content.astype(np.int16))
        gdal.Translate(str(folder / "both.gpkg"), source, format="GPKG", creationOptions=options)
    return f"GPKG:{folder / 'both.gpkg'}:wanted"


def netcdf(folder, values):
    if values.ndim == 3 or not gdal.GetDriverByName("netCDF"):
        pytest.skip("needs the NetCDF driver, which writes a variable for each band")
    path = translated("netCDF", "both.nc")(folder, np.stack([values[::-1], values]).astype(np.int16))
    return f'NETCDF:"{path}":Band2'


def shown(values):
    return values.reshape(-1, 48, 64)[0] != NODATA


def alpha(folder, values):
    bands = np.concatenate([values.reshape(-1, 48, 64), shown(values)[None] * np.uint8(255)])
    return plain(folder, bands * shown(values), nodata=None, options=["ALPHA=YES"])


def crs_on_layer(folder, values):
    layer = QgsRasterLayer(plain(folder, values, crs="EPSG:32633"), "layer")
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
    return layer


def nodata_on_layer(folder, values):
    layer = QgsRasterLayer(plain(folder, values, nodata=None), "layer")
    for band in range(layer.bandCount()):
        layer.dataProvider().setUserNoDataValue(band + 1, [QgsRasterRange(NODATA, NODATA)])
    return layer


def damaged(write, damage, name):
    def write_damaged(folder, values):
        address = write(folder, values)
        damage(folder / name)
        return address

    return write_damaged


def cut(path):
    os.truncate(path, path.stat().st_size - 700)


def whole_file(write, name):
    return lambda folder, values: write(folder, values) and str(folder / name)


def web_tiles(folder, values):
    return QgsRasterLayer(f"type=xyz&url={folder.as_uri()}/{{z}}/{{x}}/{{y}}.png", "tiles", "wms")


def virtual(folder, values):
    """As the raster calculator makes it, with no file."""
    source = QgsRasterLayer(plain(folder, values), "source")
    one = QgsRasterDataProvider.VirtualRasterInputLayers()
    one.name, one.uri, one.provider = "source", source.source(), "gdal"
    recipe = QgsRasterDataProvider.VirtualRasterParameters()
    recipe.crs, recipe.extent, recipe.width, recipe.height = source.crs(), source.extent(), 64, 48
    recipe.formula, recipe.rInputLayers = '"source@1"', [one]
    layer = QgsRasterLayer(
        QgsRasterDataProvider.encodeVirtualRasterProviderUri(recipe), "virtual", "virtualraster"
    )
    assert layer.isValid()
    return QgsProject.instance().addMapLayer(layer)  # so that clearing the project deletes it


def rendered(folder, bands=3):
    palette = np.array([(0, 100, 0, 255), (255, 187, 34, 255), (0, 100, 200, 255)], np.uint8)
    return plain(folder, palette[SCENE["map"] % 3].transpose(2, 0, 1)[:bands], nodata=None)


def noise(shape):
    return np.random.default_rng(0).random(shape)


SAME = {
    "tiled": lambda folder, values: plain(folder, values, options=tiled(16)),
    "strips": lambda folder, values: plain(folder, values, options=["BLOCKYSIZE=1"]),
    "cog": translated("COG", "cog.tif"),
    "erdas": translated("HFA", "map.img"),
    "mosaic": mosaic,
    "geopackage": geopackage,
    "netcdf": netcdf,
    "mask": lambda folder, values: plain(folder, values * shown(values), nodata=None, mask=shown(values)),
    "alpha": alpha,
    "crs_on_layer": crs_on_layer,
    "nodata_on_layer": nodata_on_layer,
    "south_up": lambda folder, values: plain(
        folder, values[..., ::-1, :], transform=(WEST, STEP, 0, NORTH - 48 * STEP, 0, STEP)
    ),
    "rotated": lambda folder, values: plain(
        folder, values.swapaxes(-1, -2), transform=(WEST, 0, STEP, NORTH, -STEP, 0)
    ),
    "to_360": lambda folder, values: plain(folder, values, transform=(WEST + 360, *DEGREES[1:])),
}
_UNREADABLE = {"raster_unreadable", "raster_cannot_open"}
# Each with the codes of the errors that may refuse it.
REFUSED = {
    "truncated": (damaged(plain, cut, "plain.tif"), _UNREADABLE),
    "truncated_source": (damaged(mosaic, cut, "east.tif"), _UNREADABLE),
    "missing_source": (damaged(mosaic, Path.unlink, "east.tif"), _UNREADABLE),
    "truncated_erdas": (damaged(SAME["erdas"], lambda path: os.truncate(path, 4000), "map.img"), _UNREADABLE),
    "several_tables": (whole_file(geopackage, "both.gpkg"), {"several_rasters"}),
    "several_variables": (whole_file(netcdf, "both.nc"), {"several_rasters"}),
    "web_tiles": (web_tiles, {"web_raster"}),
    "virtual": (virtual, {"web_raster"}),
    "flat_grid": (
        lambda folder, values: gdal.Translate(
            str(folder / "flat.vrt"), plain(folder, values), outputBounds=[WEST, NORTH, WEST, NORTH - 1]
        ).GetDescription(),
        {"raster_cannot_open"},
    ),
}
_CONTINUOUS = {"continuous_map", "continuous_label", "continuous_prediction"}
NO_MAPS = {
    "picture": (
        lambda folder: plain(folder, (noise((3, 48, 64)) * 255).astype(np.uint8)),
        {"colour_picture", *_CONTINUOUS},
    ),
    "rendered": (rendered, {"colour_picture"}),
    "rendered_with_alpha": (lambda folder: rendered(folder, 4), {"colour_picture"}),
    "continuous": (lambda folder: plain(folder, noise((48, 64)) * 900), _CONTINUOUS),
}


def styled_pair(folder):
    """Two maps that agree in 3 of 4 pixels by the names in their .qml files, and in 1 of 4 by code."""
    sides = {"MAP": ([1, 1, 2, 2], ["Forest", "Water"]), "REFERENCE": ([2, 2, 1, 2], ["Water", "Forest"])}
    for side, (values, names) in sides.items():
        layer = QgsRasterLayer(str(write_raster(folder / f"{side}.tif", np.uint8([values]))), side)
        classes = [
            QgsPalettedRasterRenderer.Class(code, QColor("green"), name) for code, name in enumerate(names, 1)
        ]
        layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))
        layer.saveNamedStyle(str(folder / f"{side}.qml"))
    return {side: folder / f"{side}.tif" for side in sides}
