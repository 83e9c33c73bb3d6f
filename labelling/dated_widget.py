"""What the strip and the chart share: a unit's imagery, and a selected date that a click changes."""

from __future__ import annotations

from qgis.PyQt.QtCore import QPointF, Qt, pyqtSignal
from qgis.PyQt.QtGui import QMouseEvent, QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import QWidget

from .unit_imagery import UnitImagery


class DatedWidget(QWidget):
    picked = pyqtSignal(int)

    def __init__(self) -> None:
        super().__init__(minimumHeight=70, cursor=Qt.CursorShape.PointingHandCursor)
        self.imagery: UnitImagery | None = None
        self.selected = 0
        self.lacking = ""  # said in place of the imagery

    def show_chips(self, imagery: UnitImagery | None, selected: int) -> None:
        self.imagery, self.selected = imagery, selected
        self.update()

    def date_at(self, point: QPointF, imagery: UnitImagery) -> int:
        raise NotImplementedError

    def draw(self, painter: QPainter, imagery: UnitImagery) -> None:
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.imagery is not None:
            self.picked.emit(self.date_at(QPointF(event.pos()), self.imagery))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().base())
            if self.imagery is None:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.lacking)
                return
            font = painter.font()
            font.setPointSizeF(8)
            painter.setFont(font)
            self.draw(painter, self.imagery)
