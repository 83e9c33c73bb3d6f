"""The chips and series that a form stores for one unit, ready to paint."""

from __future__ import annotations

import numpy as np
from qgis.PyQt.QtCore import QPointF
from qgis.PyQt.QtGui import QImage, QPolygonF, QTransform

from ..algorithms.bridge.language import say
from ..core.messages import tr
from ..core.reference.form.imagery.stored import Chips, rgba
from .sources import FIRST, LAST


class UnitImagery:
    def __init__(self, chips: Chips) -> None:
        self.layout = chips.layout
        self.series, self.cloudy = chips.series.copy(), chips.cloudy.copy()
        clear = chips.values[chips.valid & ~chips.clouds[:, None]]
        # The chart spans the unit's surroundings too, or the noise of a stable unit would look like change.
        self.surroundings = np.percentile(clear, (2, 98)) if clear.size else np.array([0, 1])
        side, form = self.layout.pixels, QImage.Format.Format_RGBA8888
        self.images = [QImage(chip.tobytes(), side, side, form).copy() for chip in rgba(chips)]
        corners = [QPointF(x, y) for x, y in chips.outline.tolist()]
        self.outline = QPolygonF([*corners, corners[0]])

    def date_named(self, name: str, selected: int) -> int:
        clear = np.flatnonzero(~self.cloudy & np.isfinite(self.series).any(axis=1)).tolist() or [0, -1]
        return {FIRST: clear[0], LAST: clear[-1]}.get(name, selected)

    def caption(self, date: int) -> str:
        day = self.layout.dates[date]
        return say(tr("{date}, cloudy", date=day)) if self.cloudy[date] else day

    def to_ground(self, side: float) -> QTransform:
        """From a chip's pixels to metres from the unit, given the unit's side."""
        box = self.outline.boundingRect()
        metres = side / (max(box.width(), box.height()) or 1)
        return QTransform().scale(metres, metres).translate(-box.center().x(), -box.center().y())
