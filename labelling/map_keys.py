"""Single keys that press buttons while the user is looking at the map."""

from __future__ import annotations

from collections.abc import Iterable

from qgis.gui import QgsMapCanvas, QgsMapTool
from qgis.PyQt.QtCore import QEvent, QObject, Qt
from qgis.PyQt.QtGui import QKeyEvent
from qgis.PyQt.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

_NAMED = {
    Qt.Key.Key_Backspace: "Backspace",
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Home: "Home",
}
_TEXT_FIELDS = (QLineEdit, QAbstractSpinBox, QTextEdit, QPlainTextEdit)


def _name_of(event: QKeyEvent) -> str:
    """Shift is ignored, since some keyboards need it for digits."""
    held = event.modifiers()
    if held & (Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier):
        return ""
    name = _NAMED.get(event.key()) or (chr(event.key()) if 0 < event.key() < 128 else "")
    if held & Qt.KeyboardModifier.ControlModifier:
        return "" if held & Qt.KeyboardModifier.ShiftModifier else f"Ctrl+{name}"
    return name


class MapKeys(QObject):
    """An event filter, because a shortcut that QGIS also has, such as S or Ctrl+Z, would fire for neither."""

    def __init__(self, canvas: QgsMapCanvas, others: Iterable[QWidget], parent: QObject) -> None:
        super().__init__(parent)
        self.buttons: dict[str, QAbstractButton] = {}
        self._canvas = canvas
        self._widgets = [canvas, *others]
        self._released: tuple[int, int] | None = None

    def listen(self, listening: bool) -> None:
        for widget in self._widgets:
            (widget.installEventFilter if listening else widget.removeEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyRelease and event.timestamp():
            self._released = event.key(), event.timestamp()
        if event.type() not in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            return False
        button = self.buttons.get(_name_of(event))
        if button is None or self._keys_are_taken():
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress and not self._is_held(event):
            button.click()
        return True

    def _is_held(self, press: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant, which a busy Qt can fail to pair."""
        return bool(press.isAutoRepeat()) or self._released == (press.key(), press.timestamp())

    def _keys_are_taken(self) -> bool:
        tool = self._canvas.mapTool()
        digitising = tool is not None and tool.flags() & QgsMapTool.Flag.EditTool
        return bool(digitising) or isinstance(QApplication.focusWidget(), _TEXT_FIELDS)
