"""Works the labelling window as a user does."""

import sqlite3
import time
from contextlib import closing

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication

ENTER, BACK, HOME = Qt.Key.Key_Return, Qt.Key.Key_Backspace, Qt.Key.Key_Home


def press(*keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key)
        QApplication.processEvents()


def undo():
    QTest.keyClick(QApplication.focusWidget(), "z", Qt.KeyboardModifier.ControlModifier)


def focus(widget):
    widget.activateWindow()
    QApplication.processEvents()
    widget.setFocus()


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        QApplication.processEvents()
        time.sleep(0.001)


def choose(box, title):
    """With the mouse, from a drop-down list."""
    box.showPopup()
    listed = box.view()
    place = listed.visualRect(listed.model().index(box.findText(title), 0)).center()
    QTest.mouseMove(listed.viewport(), place)
    QTest.mouseClick(listed.viewport(), Qt.MouseButton.LeftButton, pos=place)
    QApplication.processEvents()
    assert box.currentText() == title


def show_in_views(window, *titles):
    for view, title in zip(window.evidence.grid.views, titles):
        choose(view.parent().sources, title)
    focus(window)


def is_fully_shown(window):
    return all(view.is_complete for view in window.evidence.grid.views)


def on_disk(layer, column="reference"):
    with closing(sqlite3.connect(layer.source().split("|")[0])) as file:
        return [row[0] for row in file.execute(f"SELECT {column} FROM {layer.name()} ORDER BY unit_id")]
