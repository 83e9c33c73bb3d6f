"""Colours, and the small parts that several widgets share."""

from __future__ import annotations

from collections.abc import Callable

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor, QMouseEvent, QPainter, QPen, QPolygonF, QWheelEvent
from qgis.PyQt.QtWidgets import QComboBox, QLabel, QPushButton, QToolButton

from ..algorithms.bridge.language import say
from ..core.messages import Message

BACKDROP, PALE, UNIT, SELECTION, CLOUDY = "#1d2b36", "#dfe6eb", "#ffe600", "#2f8fe0", "#f3d9a4"
STYLE = f"""
#heading {{ font-weight: bold; font-size: 13pt; }}
#problem {{ color: #7a1f00; background: #ffe5d6; border-radius: 3px; padding: 6px; }}
#question {{ text-align: left; padding: 3px 6px; border: 1px solid transparent; border-radius: 3px; }}
#question:hover {{ border-color: {SELECTION}; }}
#question:checked, #change:checked {{ color: white; background: #1c69ab; }}
#next {{ font-weight: bold; padding: 10px; }}
"""


class Button(QPushButton):
    """It never takes the focus, so the keys go on working."""

    def __init__(self, action: Callable[[], object], name: str = "") -> None:
        super().__init__(objectName=name, focusPolicy=Qt.FocusPolicy.NoFocus)
        self.clicked.connect(lambda: action())  # noqa: PLW0108 (the signal would pass `checked`)

    def set_title(self, title: Message | str, key: str = "") -> None:
        self.setText(say(title).replace("&", "&&") + (f" ({key})" if key else ""))


class AnswerButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would label the next unit unseen."""


class _DropDown(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """A turn that was meant for the view below could bring up the assessed map."""


def small_button(sign: str, tip: Message, action: Callable[[], object]) -> QToolButton:
    button = QToolButton(text=sign, toolTip=say(tip), autoRaise=True, focusPolicy=Qt.FocusPolicy.NoFocus)
    button.clicked.connect(lambda: action())  # noqa: PLW0108
    return button


def label(name: str = "") -> QLabel:
    return QLabel(objectName=name, wordWrap=True, indent=0, textFormat=Qt.TextFormat.PlainText)


def drop_down(tip: Message, letters: int) -> QComboBox:
    box = _DropDown(toolTip=say(tip), minimumContentsLength=letters, focusPolicy=Qt.FocusPolicy.NoFocus)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def draw_cased(painter: QPainter, line: QPolygonF, color: str = UNIT, width: float = 1.5) -> None:
    """The dark edge keeps the line visible on any picture."""
    for pen in (QPen(QColor(BACKDROP), width + 1.5), QPen(QColor(color), width)):
        painter.setPen(pen)
        painter.drawPolyline(line)
