"""One picture of the unit's surroundings, with its outline. Dragging pans it and the wheel zooms it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from qgis.PyQt.QtCore import QPoint, QPointF, QRectF, Qt, pyqtSignal
from qgis.PyQt.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPolygonF,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from qgis.PyQt.QtWidgets import QWidget

from ..algorithms.bridge.language import say
from ..core.messages import tr
from .look import BACKDROP, PALE, draw_cased
from .pictures import Frame, Pictures
from .place import Place
from .sources import CHIP, Source
from .unit_imagery import UnitImagery

ZOOM_STEP = 1.5
_NARROWEST, _WIDEST = 2, 20_000  # times the unit's side
_GAP, _TICK, _MARGIN = 10, 16, 8  # screen pixels


class _Picture(NamedTuple):
    image: QImage
    ground: QRectF
    outline: QPolygonF
    caption: str = ""


class View(QWidget):
    panned = pyqtSignal(QPointF)
    zoomed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__(minimumWidth=100, minimumHeight=80, cursor=Qt.CursorShape.OpenHandCursor)
        self.source = Source()
        self.across = 1.0  # the shorter side, in units
        self.picture: _Picture | None = None  # always of the present unit, if not yet at the present scale
        self.pictures = Pictures(self)
        self.pictures.arrived.connect(self._take_picture)
        self._place: Place | None = None
        self._ahead: Sequence[Place] = ()
        self._centre, self._grip = QPointF(), QPoint()

    @property
    def is_complete(self) -> bool:
        if self._place is None or not self.source.layers():
            return True
        return self._frame(self._place, self._centre) in self.pictures.ready

    def show_source(self, source: Source) -> None:
        self.source, self.picture = source, None
        self.redraw()

    def redraw(self) -> None:
        self.pictures.draw_from(self.source)
        self._request()

    def show_unit(self, place: Place | None, ahead: Sequence[Place]) -> None:
        if place is not self._place:
            self.picture, self._centre = None, QPointF()
        self._place, self._ahead = place, ahead
        self._request()

    def show_chip(self, imagery: UnitImagery | None, selected: int) -> None:
        if self.source.kind != CHIP:
            return
        self.picture = None
        if imagery is not None and self._place is not None:
            date = imagery.date_named(self.source.name, selected)
            to_ground = imagery.to_ground(self._place.side)
            image = imagery.images[date]
            ground = to_ground.mapRect(QRectF(image.rect()))
            self.picture = _Picture(image, ground, to_ground.map(imagery.outline), imagery.caption(date))
        self.update()

    def look_at(self, centre: QPointF) -> None:
        self._centre = centre
        self._request()

    def zoom(self, factor: float) -> None:
        self.across = min(max(self.across / factor, _NARROWEST), _WIDEST)
        self._request()
        self.zoomed.emit()

    def _metres_per_pixel(self, place: Place) -> float:
        return self.across * place.side / max(min(self.width(), self.height()), 1)

    def _frame(self, place: Place, centre: QPointF) -> Frame:
        width, height = (self._metres_per_pixel(place) * side for side in (self.width(), self.height()))
        pixels = self.size() * self.devicePixelRatioF()
        ground = centre.x() - width / 2, centre.y() - height / 2, width, height
        return Frame(place, ground, (pixels.width(), pixels.height()))

    def _request(self) -> None:
        frames = []
        if self._place is not None and self.source.layers():
            frames = [self._frame(self._place, self._centre)]
            frames += [self._frame(place, QPointF()) for place in self._ahead]
        self.pictures.want(frames)
        self._take_picture()

    def _take_picture(self) -> None:
        if self._place is not None:
            frame = self._frame(self._place, self._centre)
            if frame in self.pictures.ready:
                self.picture = _Picture(
                    self.pictures.ready[frame], QRectF(*frame.ground), self._place.outline
                )
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._request()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.pos()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._place is not None:
            moved, self._grip = QPointF(event.pos() - self._grip), event.pos()
            self.panned.emit(self._centre - moved * self._metres_per_pixel(self._place))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(BACKDROP))
            if self._place is not None:
                self._paint_unit(painter, self._place)

    def _paint_unit(self, painter: QPainter, place: Place) -> None:
        metres, picture = self._metres_per_pixel(place), self.picture
        to_screen = QTransform().translate(self.width() / 2, self.height() / 2).scale(1 / metres, 1 / metres)
        to_screen.translate(-self._centre.x(), -self._centre.y())
        if picture is not None and not picture.image.isNull():
            painter.drawImage(to_screen.mapRect(picture.ground), picture.image)
            caption = picture.caption
        elif not self.source.kind:
            caption = say(tr("Choose the imagery in the list above."))
        else:
            caption = say(tr("No picture here.") if self.is_complete else tr("Loading…"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw_outline(painter, to_screen.map(picture.outline if picture else place.outline))
        _draw_tag(painter, QPointF(_MARGIN, _MARGIN), caption)
        if self.source.kind != CHIP:
            self._draw_scale(painter, metres)

    def _draw_scale(self, painter: QPainter, metres: float) -> None:
        longest = metres * self.width() / 4
        power = 10 ** math.floor(math.log10(longest))
        length = max(step * power for step in (1, 2, 5) if step * power <= longest)
        left = QPointF(_MARGIN, self.height() - _MARGIN)
        draw_cased(painter, QPolygonF([left, left + QPointF(length / metres, 0)]), PALE, 2)
        text = f"{length / 1000:g} km" if length >= 1000 else f"{length:g} m"
        _draw_tag(painter, left - QPointF(0, painter.fontMetrics().height() + 6), text)


def _draw_outline(painter: QPainter, outline: QPolygonF) -> None:
    """Four ticks point at the unit and stop short of it, so that it is found at any scale."""
    draw_cased(painter, outline)
    box = outline.boundingRect()
    near = max(box.width(), box.height()) / 2 + _GAP
    for way in (QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)):
        draw_cased(painter, QPolygonF([box.center() + way * reach for reach in (near, near + _TICK)]))


def _draw_tag(painter: QPainter, corner: QPointF, text: str) -> None:
    if text:
        letters = painter.fontMetrics()
        box = QRectF(corner.x(), corner.y(), letters.horizontalAdvance(text) + 10, letters.height() + 2)
        painter.fillRect(box, QColor(BACKDROP))
        painter.setPen(QColor(PALE))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
