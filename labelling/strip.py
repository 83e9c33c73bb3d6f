"""A unit's chips in order of date, in as many rows as show them largest."""

from __future__ import annotations

import math

from qgis.PyQt.QtCore import QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from .dated_widget import DatedWidget
from .look import BACKDROP, CLOUDY, SELECTION, draw_cased
from .unit_imagery import UnitImagery

_CAPTION, _GAP = 14, 4  # screen pixels


class Strip(DatedWidget):
    def boxes(self, count: int) -> list[QRectF]:
        def side_with(columns: int) -> float:
            row_height = (self.height() - _GAP) / math.ceil(count / columns)
            return float(min((self.width() - _GAP) / columns - _GAP, row_height - _CAPTION))

        columns = max(range(count, 0, -1), key=side_with)
        side = max(int(side_with(columns)), 1)
        cells = (divmod(date, columns) for date in range(count))
        return [
            QRectF(_GAP + column * (side + _GAP), _GAP + row * (side + _CAPTION), side, side)
            for row, column in cells
        ]

    def date_at(self, point: QPointF, imagery: UnitImagery) -> int:
        distances = [(box.center() - point).manhattanLength() for box in self.boxes(len(imagery.images))]
        return distances.index(min(distances))

    def draw(self, painter: QPainter, imagery: UnitImagery) -> None:
        dates, font = imagery.layout.dates, painter.font()
        boxes = self.boxes(len(dates))
        is_narrow = painter.fontMetrics().horizontalAdvance(dates[0]) > boxes[0].width()
        for date, (box, image) in enumerate(zip(boxes, imagery.images)):
            painter.fillRect(box, QColor(BACKDROP))
            painter.drawImage(box, image)
            zoom = box.width() / image.width()
            unit = QTransform(zoom, 0, 0, zoom, box.x(), box.y()).map(imagery.outline).boundingRect()
            draw_cased(painter, QPolygonF(unit.adjusted(-2, -2, 2, 2)), width=1)
            caption = QRectF(box.left(), box.bottom(), box.width(), _CAPTION - 1)
            painter.setPen(self.palette().text().color())
            if imagery.cloudy[date]:
                painter.fillRect(caption, QColor(CLOUDY))
                painter.setPen(QColor("black"))
            year, _, day = dates[date].partition("-")
            starts_year = date == 0 or not dates[date - 1].startswith(year)
            font.setBold(starts_year and is_narrow)
            painter.setFont(font)
            short = year if starts_year else day
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, short if is_narrow else dates[date])
        painter.setPen(QPen(QColor(SELECTION), 3))
        painter.drawRect(boxes[self.selected].adjusted(-1, -1, 1, _CAPTION - 1))
