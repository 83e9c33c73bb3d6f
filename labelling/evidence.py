"""Everything that is shown of a unit: the views, and under them the chips and the chart."""

from __future__ import annotations

from functools import lru_cache

from qgis.PyQt.QtCore import Qt, QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QSplitter, QVBoxLayout, QWidget

from ..algorithms.bridge.language import say
from ..algorithms.bridge.reading.forms import file_of, table_of
from ..core.errors import MapAssayError
from ..core.messages import Message, tr
from ..core.reference.form.imagery.stored import StoredImagery
from .chart import Chart
from .form_answers import FormAnswers
from .look import label
from .place import Place, place_of
from .strip import Strip
from .unit_imagery import UnitImagery
from .view_grid import ViewGrid

_AHEAD = 3


class Evidence(QWidget):
    date_selected = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.grid, self.strip, self.chart, self.remark = ViewGrid(), Strip(), Chart(), label()
        self.place: Place | None = None
        self.selected = 0
        self._form: FormAnswers | None = None
        self._stored: StoredImagery | None = None
        self._imagery: UnitImagery | None = None
        self._lacking: Message | str = ""
        self._place_of = lru_cache(3 * _AHEAD)(self._read_place)
        self._imagery_of = lru_cache(3 * _AHEAD)(self._read_imagery)
        self._soon = QTimer(self, singleShot=True, interval=20)
        self._soon.timeout.connect(self._prepare)
        parts = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        for part in (self.grid, self.strip, self.chart):
            parts.addWidget(part)
        parts.setSizes([5600, 2400, 2000])
        self.strip.picked.connect(self.select)
        self.chart.picked.connect(self.select)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(parts, stretch=1)
        column.addWidget(self.remark)

    @property
    def dates(self) -> list[str]:
        return self._stored.layout.dates if self._stored else []

    def show_form(self, form: FormAnswers | None) -> None:
        if form is not self._form:
            self._form, self._stored = form, None
            self._place_of.cache_clear()
            self._imagery_of.cache_clear()
            self._lacking = tr(
                "For dated pictures and a chart, set “Imagery with dates” when you make the form."
            )
            try:
                self._stored = StoredImagery.of(file_of(form.layer), table_of(form.layer)) if form else None
            except MapAssayError as error:
                self._lacking = error.message
            self.selected = len(self.dates) // 2
            self.show_unit()
        self.grid.arrange(self._stored.layout.pixels if self._stored else 0)
        self.strip.setVisible(self._stored is not None)
        self.chart.setVisible(self._stored is not None)
        self.remark.setVisible(form is not None and self._stored is None)
        self.remark.setText(say(self._lacking))

    def show_unit(self) -> None:
        unit = self._form.queue.current if self._form else None
        self.place = None if unit is None else self._place_of(unit)
        self._imagery, self.strip.lacking = (None, "") if unit is None else self._imagery_of(unit)
        self.grid.show_unit(self.place, [*filter(None, map(self._place_of, self._upcoming()))])
        self._show_date()
        self._soon.start()

    def select(self, date: int) -> None:
        self.selected = min(max(date, 0), len(self.dates) - 1)
        self._show_date()
        self.date_selected.emit()

    def step_date(self, step: int) -> None:
        self.select(self.selected + step)

    def _show_date(self) -> None:
        for part in (self.grid, self.strip, self.chart):
            part.show_chips(self._imagery, self.selected)

    def _upcoming(self) -> list[int]:
        return self._form.queue.upcoming(_AHEAD) if self._form else []

    def _prepare(self) -> None:
        for unit in self._upcoming():
            self._imagery_of(unit)

    def _read_place(self, unit: int) -> Place | None:
        return place_of(self._form.layer, self._form.layer.getFeature(unit)) if self._form else None

    def _read_imagery(self, unit: int) -> tuple[UnitImagery | None, str]:
        """The imagery, or why there is none."""
        try:
            chips = self._stored.chips(self._form.unit_id(unit)) if self._form and self._stored else None
        except MapAssayError as error:
            return None, say(error.message)
        return (UnitImagery(chips), "") if chips else (None, say(tr("No picture here.")))
