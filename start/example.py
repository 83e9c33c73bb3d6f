"""A project to learn on: a generated map of forest change, and imagery that shows the truth."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProject, QgsRasterLayer

from ..algorithms.bridge.language import say
from ..algorithms.bridge.writing.raster_outputs import paletted
from ..core.errors import OutputError
from ..core.legend import Legend
from ..core.messages import tr
from ..resources.demo import imagery, landscape
from .steps import remember

SEED, SIZE = 1, 30
CHIP = 15  # pixels across: few enough that the unit's own is easy to see
_NAMES = {
    landscape.FOREST: tr("Stable forest"),
    landscape.NON_FOREST: tr("Stable non-forest"),
    landscape.DEFORESTATION: tr("Deforestation"),
    landscape.FOREST_GAIN: tr("Forest gain"),
    landscape.WATER: tr("Water"),
}


def write_example(folder: Path) -> QgsRasterLayer:
    """Writes to a new folder and fills the project, which should be empty. Returns the map."""
    land, project = landscape.generate(SEED), QgsProject.instance()
    try:
        folder.mkdir()
        images = imagery.write_images(folder, land.truth, SEED)
        map_file = landscape.write_raster(folder / "map.tif", land.mapped)
    except OSError as error:
        raise OutputError(
            "cannot_write_example",
            "The example cannot be saved in '{folder}'. Check that you may write there. ({cause})",
            folder=str(folder),
            cause=error.strerror,
        ) from error
    layers = [QgsRasterLayer(str(path), path.stem) for path in (*images, map_file)]
    *image_layers, map_layer = layers
    map_layer.setRenderer(paletted(_legend()))
    map_layer.saveNamedStyle(str(map_file.with_suffix(".qml")))
    project.setCrs(map_layer.crs())
    for layer in layers:
        project.addMapLayer(layer, False)
        project.layerTreeRoot().insertLayer(0, layer).setExpanded(layer is map_layer)
    target = say(_NAMES[landscape.DEFORESTATION])
    remember("designsample", {"MAP": map_layer.id(), "TARGET_CLASSES": target, "SIZE": SIZE, "SEED": SEED})
    remember("referenceform", {"IMAGERY": [layer.id() for layer in image_layers], "CHIP_PIXELS": CHIP})
    project.setFileName(str(folder / "example.qgz"))
    return map_layer


def _legend() -> Legend:
    names = {str(code): say(name) for code, name in _NAMES.items()}
    return Legend(names, {str(code): color for code, _, color in landscape.LEGEND}, declared=tuple(names))
