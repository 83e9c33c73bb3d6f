"""Installs the Processing provider in QGIS and removes it again."""

from __future__ import annotations

from qgis.core import QgsApplication

from .algorithms.provider import MapAssayProvider


class MapAssayPlugin:
    def __init__(self, iface: object) -> None:
        self._provider: MapAssayProvider | None = None

    def initProcessing(self) -> None:
        """`qgis_process` calls this alone; the desktop may call it as well as `initGui`."""
        if self._provider is None:
            self._provider = MapAssayProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
