"""Draws one view's pictures in the background, for this unit and the next few."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from qgis.core import QgsMapRendererSequentialJob, QgsMapSettings, QgsProject
from qgis.PyQt.QtCore import QObject, QRectF, QSize, Qt, QThreadPool, QTimer, pyqtSignal
from qgis.PyQt.QtGui import QColor, QImage

from .place import Place
from .sources import Source

# Cancelled jobs count too, so that a dead source cannot pile up threads.
_MOST_JOBS = 4
# Long enough for the window to show the new unit before any work on the later ones starts.
_PAUSE_MS = 40


class Frame(NamedTuple):
    place: Place
    ground: tuple[float, float, float, float]  # left, top, width and height
    pixels: tuple[int, int]


class Pictures(QObject):
    arrived = pyqtSignal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.ready: dict[Frame, QImage] = {}  # a null image where the source gave nothing
        self._source = Source()
        self._wanted: Sequence[Frame] = ()
        self._running: dict[QgsMapRendererSequentialJob, Frame | None] = {}  # None once cancelled
        self._soon = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._soon.timeout.connect(self._start_jobs)

    def draw_from(self, source: Source) -> None:
        self._source = source
        self.want(())

    def want(self, frames: Sequence[Frame]) -> None:
        """The most urgent comes first. All others are forgotten."""
        self._wanted = frames
        self.ready = {frame: image for frame, image in self.ready.items() if frame in frames}
        for job, frame in list(self._running.items()):
            if frame is not None and frame not in frames:
                self._running[job] = None
                job.cancelWithoutBlocking()
        self._soon.start()

    def stop(self) -> None:
        """Waits for the jobs, which must not outlive the plugin."""
        self.want(())
        for job in list(self._running):
            job.cancel()

    def _start_jobs(self) -> None:
        for frame in self._wanted:
            is_new = frame not in self.ready and frame not in self._running.values()
            if is_new and len(self._running) < _MOST_JOBS:
                job = QgsMapRendererSequentialJob(self._settings(frame))
                job.finished.connect(self._finish)
                job.setParent(self)
                self._running[job] = frame
                # A job that waits for a server must not use up one of the threads that all of QGIS shares.
                QThreadPool.globalInstance().releaseThread()
                job.start()

    def _finish(self) -> None:
        job = self.sender()
        QThreadPool.globalInstance().reserveThread()
        frame = self._running.pop(job)
        if frame is not None:
            image = job.renderedImage()
            blank = QImage(image.size(), image.format())
            blank.fill(Qt.GlobalColor.transparent)
            self.ready[frame] = QImage() if image == blank else image
            self.arrived.emit()
        job.deleteLater()
        self._soon.start()

    def _settings(self, frame: Frame) -> QgsMapSettings:
        settings = QgsMapSettings()
        settings.setTransformContext(QgsProject.instance().transformContext())
        settings.setPathResolver(QgsProject.instance().pathResolver())
        settings.setDestinationCrs(frame.place.crs)
        settings.setOutputSize(QSize(*frame.pixels))
        settings.setExtent(frame.place.extent(QRectF(*frame.ground)))
        settings.setBackgroundColor(QColor(Qt.GlobalColor.transparent))
        settings.setLayers(self._source.layers())
        settings.setLayerStyleOverrides(self._source.styles())
        return settings
