from pathlib import Path

import pytest
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsDefaultValue,
    QgsEditorWidgetSetup,
    QgsLayerTreeModel,
    QgsProject,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.gui import QgsLayerTreeView
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QApplication, QDockWidget, QMainWindow

from support.geodata import point_at, run_sql, write_layer


@pytest.fixture
def add_form(qgis_app, tmp_path):
    """Adds a form of format 1 to the project. Unit n lies in row n."""

    def add(name="form", units=5, classes=("Forest", "Crops & grass", "Water"), unplaced=()):
        ids = range(1, units + 1)
        points = [None if unit in unplaced else point_at(unit, 0) for unit in ids]
        path = write_layer(tmp_path / f"{name}.gpkg", points, unit_id=ids, st_name=["Secret"] * units)
        for column in ("reference TEXT", "interpreter TEXT", "labelled_at DATETIME"):
            run_sql(path, f"ALTER TABLE {name} ADD COLUMN {column}")
        layer = QgsVectorLayer(str(path), name, "ogr")
        field = layer.fields().indexOf
        listed = [{label: str(code)} for code, label in enumerate(classes, start=1)]
        listed.append({"Cannot interpret": "cannot interpret"})
        layer.setEditorWidgetSetup(field("reference"), QgsEditorWidgetSetup("ValueMap", {"map": listed}))
        layer.setDefaultValueDefinition(field("interpreter"), QgsDefaultValue("'first'", True))
        layer.setDefaultValueDefinition(field("labelled_at"), QgsDefaultValue("now()", True))
        QgsProject.instance().addMapLayer(layer)
        layer.setCustomProperty("mapassay/form", 1)
        QApplication.processEvents()
        return layer

    return add


@pytest.fixture
def window(qgis_canvas):
    """A main window with the canvas and a layer tree."""
    window, home = QMainWindow(), qgis_canvas.parent()
    window.setCentralWidget(qgis_canvas)
    window.tree = QgsLayerTreeView()
    window.tree.setModel(QgsLayerTreeModel(QgsProject.instance().layerTreeRoot(), window))
    dock = QDockWidget()
    dock.setWidget(window.tree)
    window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, dock)
    window.resize(1100, 600)
    window.show()
    qgis_canvas.show()
    window.activateWindow()
    QApplication.processEvents()
    qgis_canvas.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:32618"))
    qgis_canvas.setExtent(QgsRectangle(400_000, 3_000_000, 401_000, 3_001_000))
    yield window
    qgis_canvas.stopRendering()
    QgsProject.instance().clear()
    window.takeCentralWidget().setParent(home)
    sip.delete(window)


@pytest.fixture
def open_panel(window, qgis_canvas):
    from mapassay.labelling.window import LabellingWindow

    panels = []

    def open_anew():
        for panel in panels:
            panel.close()
        panels.append(LabellingWindow(qgis_canvas, window.tree, window))
        panels[-1].show()
        panels[-1].activateWindow()
        QApplication.processEvents()
        return panels[-1]

    yield open_anew
    for panel in panels:
        panel.close()
        panel.evidence.grid.stop()
        sip.delete(panel)


@pytest.fixture
def run(qgis_app, qgis_processing):
    import processing

    from mapassay.algorithms.provider import MapAssayProvider

    registry = QgsApplication.processingRegistry()
    is_ours = registry.providerById("mapassay") is None and registry.addProvider(MapAssayProvider())

    def run_algorithm(name, **parameters):
        texts = {key: str(value) if isinstance(value, Path) else value for key, value in parameters.items()}
        processing.run(f"mapassay:{name}", texts)

    yield run_algorithm
    if is_ours:
        registry.removeProvider("mapassay")
