"""Labelling: four views, one from a server that takes 300 ms a request, 24 chips and a chart"""

import itertools
import time
from statistics import median

import processing
from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.gui import QgsLayerTreeView, QgsMapCanvas
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEventLoop, QTimer
from qgis.PyQt.QtWidgets import QApplication

from mapassay.labelling.sources import LAYER, Source
from mapassay.labelling.view_grid import store_layout
from mapassay.labelling.window import LabellingWindow

from ...support.change_scene import tile_server, write_scene
from ...support.labelling import focus, is_fully_shown, press, wait_until
from .. import rows

UNITS = 15  # at each pace
SECONDS_A_UNIT = 1
LIMIT_MS = 100


def look_at_the_unit(seconds):
    loop = QEventLoop()
    QTimer.singleShot(int(1000 * seconds), loop.quit)
    loop.exec()


def key_to_next_unit(window, pause):
    look_at_the_unit(pause)
    start = time.perf_counter()
    press("1")
    wait_until(lambda: is_fully_shown(window))
    QApplication.processEvents()
    return time.perf_counter() - start


def canvas_refresh(canvas, unit):
    start, drawn = time.perf_counter(), QEventLoop()
    canvas.mapCanvasRefreshed.connect(drawn.quit)
    canvas.setExtent(unit.geometry().boundingBox().buffered(60))
    canvas.refresh()
    drawn.exec()
    return time.perf_counter() - start


def measure(bench):
    scene, project = write_scene(bench.scratch), QgsProject.instance()
    sample, path = str(bench.new_path(".gpkg")), str(bench.new_path(".gpkg"))
    processing.run("mapassay:drawsample", {"MAP": scene["map"], "SIZE": 300, "SEED": 1, "OUTPUT": sample})
    inputs = {"SAMPLE": sample, "MAP": scene["map"], "IMAGERY": [scene["stack"]], "OUTPUT": path}
    processing.run("mapassay:referenceform", inputs)
    form = project.addMapLayer(QgsVectorLayer(path))
    canvas, tree = QgsMapCanvas(), QgsLayerTreeView()
    with tile_server(scene["after"]) as tiles, tile_server(scene["after"]) as uncached_tiles:
        layers = [QgsRasterLayer(scene[name], name) for name in ("before", "after", "before")]
        layers = project.addMapLayers([*layers, QgsRasterLayer(tiles, "tiles", "wms")])
        # The server's view is close enough that units seldom share a tile, which QGIS would cache.
        store_layout([(Source(LAYER, layer.id()), across) for layer, across in zip(layers, (16, 16, 96, 4))])
        window = LabellingWindow(canvas, tree, canvas)
        window.resize(1366, 768)
        window.show()
        grid = window.evidence.grid
        focus(window)
        paced, hurried = (
            median(key_to_next_unit(window, pause) for _ in range(UNITS)) for pause in (SECONDS_A_UNIT, 0)
        )
        canvas.resize(grid.views[0].size())
        window.close()
        grid.stop()
        plain_tiles = QgsRasterLayer(uncached_tiles, "tiles", "wms")
        canvas.setDestinationCrs(form.crs())
        canvas.setLayers([plain_tiles])
        canvas.show()
        plain = median(canvas_refresh(canvas, unit) for unit in itertools.islice(form.getFeatures(), UNITS))
        sip.delete(canvas)
        project.clear()
    yield rows.limited(f"key to next unit, {SECONDS_A_UNIT} s a unit", 1000 * paced, "ms", LIMIT_MS)
    yield rows.timed("the same, with no time to look", hurried)
    yield rows.peer("a plain canvas on that server", plain, paced, faster_by=5)
