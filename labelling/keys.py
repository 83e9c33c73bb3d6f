"""Single keys that act in the labelling window, on the map and in the Layers panel."""

from __future__ import annotations

from collections.abc import Callable

from qgis.gui import QgsMapCanvas, QgsMapTool
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEvent, QObject, Qt, QTimer
from qgis.PyQt.QtGui import QKeyEvent
from qgis.PyQt.QtWidgets import QApplication, QLineEdit, QStatusBar, QWidget

_NAMED = {
    Qt.Key.Key_Backspace: "Backspace",
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Home: "Home",
    Qt.Key.Key_Space: "Space",
    Qt.Key.Key_Escape: "Esc",
    Qt.Key.Key_Delete: "Del",
    Qt.Key.Key_Left: "Left",
    Qt.Key.Key_Right: "Right",
    Qt.Key.Key_Up: "Up",
    Qt.Key.Key_Down: "Down",
}
_REPEATING = ("Left", "Right")
# The map and the Layers panel have their own use for these.
_WINDOW_ONLY = ("Left", "Right", "Up", "Down", "Space", "Esc", "Del", "+", "=", "-")
_IN_ANY_TEXT = ("Esc", "Up", "Down")
TAKES_NUMBER = "takes_number"  # a property of a text field


def _is_typing(widget: QWidget, name: str) -> bool:
    """A field for a number leaves the keys to the window until the number is begun."""
    if not isinstance(widget, QLineEdit) or name in _IN_ANY_TEXT:
        return False
    return not widget.property(TAKES_NUMBER) or widget.isModified() or name == "-"


def _name_of(event: QKeyEvent) -> str:
    """Shift is ignored, since some keyboards need it for digits."""
    held = event.modifiers()
    if held & (Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier):
        return ""
    name = _NAMED.get(event.key()) or (chr(event.key()) if 0 < event.key() < 128 else "")
    if held & Qt.KeyboardModifier.ControlModifier:
        return "" if held & Qt.KeyboardModifier.ShiftModifier else f"Ctrl+{name}"
    return name


class Keys(QObject):
    """An event filter, because a shortcut that QGIS also has, such as S or Ctrl+Z, would fire for neither."""

    def __init__(self, window: QWidget, canvas: QgsMapCanvas, layer_tree: QWidget) -> None:
        super().__init__(window)
        self.actions: dict[str, Callable[[], object]] = {}
        self._window, self._canvas, self._layer_tree = window, canvas, layer_tree
        self._focused: QWidget | None = None
        self._released: tuple[int, int] | None = None
        QApplication.instance().focusChanged.connect(self._follow_focus)
        self._follow_focus()

    def _follow_focus(self) -> None:
        if self._focused is not None and not sip.isdeleted(self._focused):
            self._focused.removeEventFilter(self)
        self._focused = QApplication.focusWidget()
        if self._focused is not None:
            self._focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyRelease and event.timestamp():
            self._released = event.key(), event.timestamp()
        is_press = event.type() == QEvent.Type.KeyPress
        if not (is_press or event.type() == QEvent.Type.ShortcutOverride):
            return False
        if not self._window.isVisible() or self._window.isMinimized():
            return False
        name = _name_of(event)
        if is_press and name == "Enter" and self._is_in_status_bar(watched):
            # Or the next class key would be typed into the scale.
            QTimer.singleShot(0, self._canvas.setFocus)
        if is_press and name == "Enter" and watched.window() is self._window and _is_typing(watched, name):
            # The field would pass the key on to the window, where it skips a unit.
            watched.returnPressed.emit()
            return True
        if name not in self.actions or not self._is_ours(watched, name):
            return False
        event.accept()
        if is_press and (name in _REPEATING or not self._is_held(event)):
            self.actions[name]()
        return True

    def _is_held(self, press: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant, which a busy Qt can fail to pair."""
        return bool(press.isAutoRepeat()) or self._released == (press.key(), press.timestamp())

    def _is_in_status_bar(self, widget: QWidget) -> bool:
        return any(bar.isAncestorOf(widget) for bar in self._canvas.window().findChildren(QStatusBar))

    def _is_ours(self, widget: QWidget, name: str) -> bool:
        if widget.window() is self._window:
            return not _is_typing(widget, name)
        tool = self._canvas.mapTool()
        digitising = tool is not None and tool.flags() & QgsMapTool.Flag.EditTool
        return widget in (self._canvas, self._layer_tree) and not digitising and name not in _WINDOW_ONLY
