"""The plugin's life in QGIS's own plugin loader, in a process of its own as unloading drops its modules."""

import os
import subprocess
import sys

START = """
import os, sys
from pathlib import Path
import qgis.utils
from qgis.core import QgsApplication
from qgis.gui import QgsMessageBar
from qgis.PyQt.QtWidgets import QAction, QMainWindow, QMenu

application = QgsApplication([], True)
application.initQgis()
registry = application.processingRegistry()


class Desktop:
    window, menu, bar = QMainWindow(), QMenu(), QgsMessageBar()
    def mainWindow(self): return self.window
    def messageBar(self): return self.bar
    def addPluginToMenu(self, name, action): self.menu.addAction(action)
    def addToolBarIcon(self, action): self.window.addAction(action)
    def removeToolBarIcon(self, action): self.window.removeAction(action)
    def removePluginMenu(self, name, action): self.menu.removeAction(action)


def load():
    assert qgis.utils.loadPlugin("mapassay") and qgis.utils.startPlugin("mapassay")


sys.excepthook = sys.__excepthook__
qgis.utils.showException = lambda *error, **options: sys.__excepthook__(*error[:3])
desktop = qgis.utils.iface = Desktop()
qgis.utils.plugin_paths = [os.environ["QGIS_PLUGINPATH"]]
qgis.utils.updateAvailablePlugins()
"""
RELOAD = """
for _ in range(3):
    load()
    assert len(desktop.menu.actions()) == 4 and len(desktop.window.actions()) == 1
    assert not {"mapassay.start", "mapassay.labelling"} & set(sys.modules)
    assert registry.createAlgorithmById("mapassay:estimate").parameterDefinition("SAMPLE")
    assert not registry.providerById("mapassay").icon().pixmap(16).isNull()
    assert qgis.utils.unloadPlugin("mapassay")
    assert registry.providerById("mapassay") is None
    assert not desktop.menu.actions() and not desktop.window.findChildren(QAction)
    assert "mapassay.plugin" not in sys.modules
"""
ADD_MODELS = """
load()
qgis.utils.iface = None
from processing.core.Processing import Processing
Processing.initialize()
add = desktop.window.findChild(QAction, "MapAssayAddModels").trigger
add()
models = registry.providerById("model").algorithms()
assert [model.group() for model in models] == ["MapAssay"] * 3
changed, deleted, _ = (Path(model.sourceFilePath()) for model in models)
assert sys.argv[1] in str(changed)
own = changed.read_text().replace("MapAssay", "Mine")
changed.write_text(own)
deleted.unlink()
add()
assert changed.read_text() == own and deleted.exists()
assert changed.name in desktop.bar.currentItem().text()
"""


def run(script, folder):
    # Python's own teardown of Qt's objects comes in no fixed order, so it is skipped.
    command = [sys.executable, "-c", f"{START}{script}os._exit(0)", folder]
    environment = {**os.environ, "QGIS_CUSTOM_CONFIG_PATH": str(folder)}
    finished = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=60, check=False
    )
    assert finished.returncode == 0, finished.stderr
    assert "Traceback" not in finished.stderr


def test_the_plugin_loads_unloads_and_reloads_cleanly(tmp_path):
    run(RELOAD, tmp_path)


def test_the_menu_adds_the_models_and_keeps_a_changed_one(tmp_path):
    run(ADD_MODELS, tmp_path)
