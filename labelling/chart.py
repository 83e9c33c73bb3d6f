"""The unit's values through time. A cloudy date is a ring, and the line leaves it out."""

from __future__ import annotations

import numpy as np
from qgis.PyQt.QtCore import QLineF, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPainter, QPen, QPolygonF

from ..algorithms.bridge.language import interface_language, say
from ..core.legend import default_color
from ..core.messages import tr
from .dated_widget import DatedWidget
from .look import CLOUDY, SELECTION
from .unit_imagery import UnitImagery

_LEFT, _TOP, _RIGHT, _BOTTOM = 58, 22, 14, 20  # screen pixels
_LABEL_WIDTH = 70
_GRID = QColor(128, 128, 128, 70)


class Chart(DatedWidget):
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_LEFT, _TOP, -_RIGHT, -_BOTTOM)

    def x_of(self, dates: list[str], imagery: UnitImagery) -> np.ndarray:
        first, last, *days = np.array(
            [imagery.layout.dates[0], imagery.layout.dates[-1], *dates], "datetime64[D]"
        ).astype(float)
        return self._plot().left() + self._plot().width() * (np.array(days) - first) / max(last - first, 1)

    def date_at(self, point: QPointF, imagery: UnitImagery) -> int:
        return int(abs(self.x_of(imagery.layout.dates, imagery) - point.x()).argmin())

    def draw(self, painter: QPainter, imagery: UnitImagery) -> None:
        plot, series = self._plot(), imagery.series
        x, known = self.x_of(imagery.layout.dates, imagery), np.isfinite(series)
        spanned = np.append(series[known], imagery.surroundings)
        low, high = spanned.min(), spanned.max()
        y = plot.center().y() - plot.height() * (series - (low + high) / 2) / ((high - low) or 1)
        self._draw_axes(painter, imagery, low, high)
        painter.setPen(QPen(QColor(SELECTION), 2))
        painter.drawLine(QLineF(x[self.selected], plot.top() - 4, x[self.selected], plot.bottom() + 4))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        key = [(imagery.caption(self.selected), QColor(SELECTION))]
        for band, name in enumerate(imagery.layout.bands):
            color, dates = QColor(default_color(band)), np.flatnonzero(known[:, band])
            points = {date: QPointF(x[date], y[date, band]) for date in dates}
            painter.setPen(QPen(color, 1))
            painter.drawPolyline(QPolygonF([points[date] for date in dates if not imagery.cloudy[date]]))
            for date, point in points.items():
                painter.setBrush(self.palette().base() if imagery.cloudy[date] else color)
                painter.drawEllipse(point, 2.5, 2.5)
            value = _number(series[self.selected, band]) if known[self.selected, band] else "–"
            key.append((f"● {name}: {value}", color))
        left = plot.left()
        for text, color in key:
            painter.setPen(color)
            painter.drawText(QPointF(left, _TOP - 9), text)
            left += painter.fontMetrics().horizontalAdvance(text) + 18
        if imagery.cloudy.any():
            text = f"○ {say(tr('Cloudy'))}"
            box = QRectF(left, 2, painter.fontMetrics().horizontalAdvance(text) + 10, _TOP - 8)
            painter.fillRect(box, QColor(CLOUDY))
            painter.setPen(QColor("black"))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _draw_axes(self, painter: QPainter, imagery: UnitImagery, low: float, high: float) -> None:
        plot, ink, dates = self._plot(), self.palette().text().color(), imagery.layout.dates
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        for y, value in ((plot.top(), high), (plot.center().y(), (low + high) / 2), (plot.bottom(), low)):
            painter.setPen(_GRID)
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            painter.setPen(ink)
            painter.drawText(QRectF(0, y - 8, _LEFT - 8, 16), right, _number(value))
        ticks = _ticks(dates[0], dates[-1], max(int(plot.width()) // _LABEL_WIDTH, 2))
        for tick, x in zip(ticks, self.x_of(ticks, imagery)):
            painter.setPen(_GRID)
            painter.drawLine(QLineF(x, plot.top(), x, plot.bottom() + 4))
            painter.setPen(ink)
            box = QRectF(x - _LABEL_WIDTH / 2, plot.bottom() + 4, _LABEL_WIDTH, _BOTTOM - 4)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, tick)


def _number(value: float) -> str:
    return interface_language().number(value, ",.0f" if abs(value) >= 100 else ".3g")


def _ticks(first: str, last: str, most: int) -> list[str]:
    """The starts of years, or of months or days where the series is short."""
    start, end = np.array([first, last], "datetime64[D]")
    for unit in ("Y", "M", "D"):
        kind, step = f"datetime64[{unit}]", np.timedelta64(1, unit)
        starts = np.arange(start.astype(kind), end.astype(kind) + step, step)
        starts = starts[starts >= start]
        if len(starts) > 1:
            break
    return list(map(str, starts[:: len(starts) // most + 1]))
