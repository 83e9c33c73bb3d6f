"""One to six linked views, and their layout, which the project keeps."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from functools import partial

from qgis.core import QgsMapLayer, QgsProject
from qgis.PyQt.QtCore import QPointF
from qgis.PyQt.QtGui import QResizeEvent
from qgis.PyQt.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from ..core.messages import tr
from .look import drop_down, small_button
from .place import Place
from .sources import CHIP, Source, evident_imagery, on_offer
from .unit_imagery import UnitImagery
from .view import ZOOM_STEP, View

_MOST_VIEWS = 6
_CLOSE, _WIDE = 16, 96  # units across a view
_ENTRY = "mapassay", "labelling_views"

Layout = list[tuple[Source, float]]


class _Cell(QWidget):
    """A view under its list of sources and its buttons."""

    def __init__(self, grid: ViewGrid) -> None:
        super().__init__(grid)
        self.view = View()
        self.sources = drop_down(tr("What this view shows"), 6)
        self.add = small_button("◫", tr("Add a view"), partial(grid.add_after, self.view))
        self.remove = small_button("✕", tr("Remove this view"), partial(grid.remove, self.view))
        bar = QHBoxLayout(spacing=0)
        bar.addWidget(self.sources, stretch=1)
        bar.addWidget(small_button("−", tr("Zoom out"), partial(self.view.zoom, 1 / ZOOM_STEP)))
        bar.addWidget(small_button("+", tr("Zoom in"), partial(self.view.zoom, ZOOM_STEP)))
        bar.addWidget(self.add)
        bar.addWidget(self.remove)
        column = QVBoxLayout(self, spacing=2)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(bar)
        column.addWidget(self.view, stretch=1)


class ViewGrid(QWidget):
    def __init__(self) -> None:
        super().__init__(minimumWidth=300, minimumHeight=160)
        self.views: list[View] = []
        self._offered: list[Source] = []
        self._chip_side = 0
        self._unit: tuple[Place | None, Sequence[Place]] = None, ()
        self._chips: tuple[UnitImagery | None, int] = None, 0
        self._grid = QGridLayout(self, spacing=6)
        self._grid.setContentsMargins(0, 0, 0, 0)
        # A view that is removed is only hidden, so that nothing has to wait for its jobs.
        self._cells = [_Cell(self) for _ in range(_MOST_VIEWS)]
        for cell in self._cells:
            cell.view.panned.connect(self.look_at)
            cell.view.zoomed.connect(self._keep_as_shown)
            cell.sources.activated.connect(partial(self._choose, cell.view))

    def arrange(self, chip_side: int) -> None:
        """As the project has it. `chip_side` is 0 for a form without imagery."""
        self._chip_side = chip_side
        titles = on_offer(chip_side > 0)
        self._offered = list(titles)
        layout = [view for view in _stored_layout() if view[0] in (*titles, Source())]
        if chip_side and not any(source in titles for source, _ in layout):
            layout = list(map(self._opened, evident_imagery(True)))
        layout = layout or [(Source(), _CLOSE)] * 2
        self.views = [cell.view for cell in self._cells[: len(layout)]]
        for position, cell in enumerate(self._cells):
            is_used = position < len(layout)
            source, cell.view.across = layout[position] if is_used else (Source(), _CLOSE)
            cell.sources.clear()
            cell.sources.addItems(titles.values())
            cell.sources.setCurrentIndex(self._offered.index(source) if source in titles else -1)
            cell.add.setEnabled(len(layout) < len(self._cells))
            cell.remove.setEnabled(len(layout) > 1)
            cell.setVisible(is_used)
            if source != cell.view.source:
                cell.view.show_source(source)
        self._tile()
        self.show_unit(*self._unit)
        self.show_chips(*self._chips)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._tile()

    def _tile(self) -> None:
        """In as many columns as show the most round the unit."""
        count = max(len(self.views), 1)
        columns = max(
            range(1, count + 1),
            key=lambda columns: min(self.width() / columns, self.height() / math.ceil(count / columns)),
        )
        for position, cell in enumerate(self._cells):
            self._grid.removeWidget(cell)
            self._grid.setColumnStretch(position, position < columns)
            if position < count:
                self._grid.addWidget(cell, *divmod(position, columns))

    def show_unit(self, place: Place | None, ahead: Sequence[Place]) -> None:
        self._unit = place, ahead
        for view in self.views:
            view.show_unit(place, ahead)

    def show_chips(self, imagery: UnitImagery | None, selected: int) -> None:
        self._chips = imagery, selected
        for view in self.views:
            view.show_chip(imagery, selected)

    def look_at(self, centre: QPointF) -> None:
        for view in self.views:
            view.look_at(centre)

    def zoom(self, factor: float) -> None:
        for view in self.views:
            view.zoom(factor)

    def centre(self) -> None:
        """Also asks again for pictures that did not come."""
        self.look_at(QPointF())
        for view in self.views:
            if view.picture is not None and view.picture.image.isNull():
                view.show_source(view.source)

    def redraw(self, layer: QgsMapLayer | None = None) -> None:
        for view in self.views:
            if layer is None or layer in view.source.layers():
                view.redraw()

    def stop(self) -> None:
        for cell in self._cells:
            cell.view.pictures.stop()

    def add_after(self, view: View) -> None:
        layout = self._layout()
        shown = [source for source, _ in layout]
        unseen = [source for source in evident_imagery(self._chip_side > 0) if source not in shown]
        added = self._opened(unseen[0]) if unseen else (view.source, _WIDE)
        layout.insert(self.views.index(view) + 1, added)
        self._change(layout)

    def remove(self, view: View) -> None:
        self._change([(other.source, other.across) for other in self.views if other is not view])

    def _choose(self, view: View, index: int) -> None:
        layout = self._layout()
        layout[self.views.index(view)] = self._offered[index], view.across
        self._change(layout)

    def _change(self, layout: Layout) -> None:
        store_layout(layout)
        self.arrange(self._chip_side)

    def _keep_as_shown(self) -> None:
        store_layout(self._layout())

    def _layout(self) -> Layout:
        return [(view.source, view.across) for view in self.views]

    def _opened(self, source: Source) -> tuple[Source, float]:
        return source, self._chip_side if source.kind == CHIP else _CLOSE


def store_layout(layout: Layout) -> None:
    QgsProject.instance().writeEntry(*_ENTRY, json.dumps(layout))


def _stored_layout() -> Layout:
    stored = json.loads(QgsProject.instance().readEntry(*_ENTRY, "[]")[0])
    return [(Source(*source), across) for source, across in stored]
