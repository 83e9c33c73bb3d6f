"""Runs inside QGIS: loads the layers in layers.json, opens the labelling window and logs what it shows."""

import json
import os
from pathlib import Path

import processing
from qgis import utils
from qgis.core import QgsProject
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QAction, QDockWidget, QWidget

FOLDER = Path(os.environ["MAPASSAY_DESKTOP_FOLDER"])
window = utils.iface.mainWindow()


def log(**facts):
    with (FOLDER / "log.jsonl").open("a", encoding="utf-8") as file:
        file.write(json.dumps(facts) + "\n")


def panels():
    return window.findChildren(QWidget, "MapAssayLabelling")


def menu_entries():
    return window.findChildren(QAction, "MapAssayOpenLabelling")


def start():
    window.findChild(QDockWidget, "Browser").close()
    for layer in json.loads((FOLDER / "layers.json").read_text()):
        utils.iface.addRasterLayer(*layer)
    utils.iface.addVectorLayer(f"{FOLDER / 'form.gpkg'}|layerid=0", "", "ogr")
    QTimer.singleShot(300, reload_and_open)


def reload_and_open():
    window.setGeometry(0, 0, 1200, 640)
    menu_entries()[0].trigger()
    dialog = processing.createAlgorithmDialog("mapassay:drawsample")
    dialog.show()
    utils.unloadPlugin("mapassay")
    left_behind = len(panels() + menu_entries()) + dialog.isVisible()
    utils.loadPlugin("mapassay")
    utils.startPlugin("mapassay")
    menu_entries()[0].trigger()
    [panel] = panels()
    panel.setGeometry(panel.screen().geometry())
    panel.progress.valueChanged.connect(lambda done: log(done=done))
    log(
        window=int(panel.winId()),
        left_behind=left_behind,
        messages=[item.text() for item in utils.iface.messageBar().items()],
        done=panel.progress.value(),
        heading=panel.heading.text(),
    )
    watch.start(50)


def obey():
    if (FOLDER / "quit").exists():
        watch.stop()
        (FOLDER / "quit").unlink()
        if picture := os.environ.get("MAPASSAY_SCREENSHOT"):
            panels()[0].grab().save(picture)
        QgsProject.instance().setDirty(False)
        utils.iface.actionExit().trigger()
    elif "focused" not in seen and panels()[0].isActiveWindow():
        seen.add("focused")
        log(focused=True)


seen = set()
watch = QTimer(timeout=obey)
# QGIS would show an error in a dialog and wait.
utils.showException = lambda kind, error, *others, **options: log(error=repr(error))
QTimer.singleShot(0, start)
