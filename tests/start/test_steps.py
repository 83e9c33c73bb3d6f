"""The start panel on its example, through Processing's own dialogs."""

import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from qgis.core import QgsApplication, QgsProject
from qgis.gui import QgsLayerTreeView
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEvent
from qgis.PyQt.QtWidgets import QApplication, QMainWindow

from mapassay.algorithms.provider import MapAssayProvider
from mapassay.labelling.form_answers import FormAnswers
from mapassay.start import steps
from mapassay.start.example import write_example
from mapassay.start.panel import StartPanel
from mapassay.start.stage import read_stage


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr(steps, "QDesktopServices", SimpleNamespace(openUrl=addresses.append))
    return addresses


@pytest.fixture
def panel(qgis_processing, qgis_new_project, monkeypatch, opened):
    registry, window = QgsApplication.processingRegistry(), QMainWindow()
    tree = QgsLayerTreeView(window)
    desktop = SimpleNamespace(
        mainWindow=lambda: window, activeLayer=lambda: None, currentLayerChanged=tree.currentLayerChanged
    )
    is_ours = registry.providerById("mapassay") is None and registry.addProvider(MapAssayProvider())
    # Processing's dialogs reject the stand-in for the desktop that pytest-qgis gives them.
    for name, module in list(sys.modules.items()):
        if name.startswith("processing.") and hasattr(module, "iface"):
            monkeypatch.setattr(module, "iface", desktop if name.endswith("tools.general") else None)
    yield StartPanel(desktop, lambda: None, lambda page: None)
    QgsProject.instance().clear()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    sip.delete(window)
    if is_ours:
        registry.removeProvider("mapassay")


@pytest.fixture
def map_layer(panel, tmp_path):
    return write_example(tmp_path / "example")


def shown():
    return [dialog for dialog in steps.our_dialogs() if dialog.isVisible()]


def click(panel, number):
    panel.refresh()
    panel.buttons[number - 1].click()
    return shown()[0]


def take(panel, number, **changed):
    """Clicks the step and Run, and leaves the dialog open."""
    dialog = click(panel, number)
    dialog.setParameters(changed)
    dialog.runButton().click()
    deadline = time.monotonic() + 60
    while not dialog.wasExecuted():
        assert time.monotonic() < deadline
        QApplication.processEvents()
    assert dialog.results()
    return dialog.results()


def state(panel):
    panel.refresh()
    return read_stage(None).next_step, [button.isEnabled() for button in panel.buttons].count(True)


def test_the_panel_leads_from_an_empty_project_to_the_report(panel, opened, tmp_path):
    assert state(panel) == (0, 1)
    write_example(tmp_path / "example")
    assert state(panel) == (1, 1)
    take(panel, 1)
    assert state(panel) == (2, 2)
    sample = read_stage(None).sample
    take(panel, 2)
    assert (state(panel), len(shown())) == ((3, 3), 1)
    form = FormAnswers(read_stage(None).form)
    while form.visit:
        form.answer(str(form.layer.getFeature(form.queue.current)["map_class"]))
        assert state(panel) == (3 if form.visit else 4, 4)
    take(panel, 4)
    assert [Path(address.toLocalFile()) for address in opened] == [tmp_path / "example" / "report.html"]
    [errors] = QgsProject.instance().mapLayersByName("Right and wrong units")
    assert read_stage(errors).sample is sample


def test_a_step_has_one_dialog_which_ends_with_its_project(panel, map_layer):
    assert click(panel, 1) is click(panel, 1)
    assert len(shown()) == 1
    QgsProject.instance().clear()
    assert not shown()


def test_a_second_design_gets_new_files_and_each_form_keeps_its_map(panel, map_layer, tmp_path):
    other = QgsProject.instance().addMapLayer(map_layer.clone())
    take(panel, 1)
    take(panel, 2)
    first = read_stage(None)
    assert Path(take(panel, 1, MAP=other.id())["OUTPUT"]) == tmp_path / "example" / "sample_2.gpkg"
    [second] = [each for each in QgsProject.instance().mapLayers().values() if "sample_2" in each.source()]
    assert [read_stage(each).next_step for each in (first.sample, first.form, second)] == [3, 3, 2]
    assert steps.filled_in("estimate", {"SAMPLE": first.form})["MAP"] == map_layer.id()
    assert steps.filled_in("referenceform", {"SAMPLE": second})["MAP"] == other.id()


def test_a_removed_layer_is_not_filled_in(panel, map_layer):
    take(panel, 1)
    given, project = {"SAMPLE": read_stage(None).sample}, QgsProject.instance()
    assert len(steps.filled_in("referenceform", given)["IMAGERY"]) == 4
    project.removeMapLayers([map_layer.id(), project.mapLayersByName("image_2020")[0].id()])
    filled = steps.filled_in("referenceform", given)
    assert ("MAP" in filled, len(filled["IMAGERY"])) == (False, 3)
