"""Installs the Processing provider and the labelling panel in QGIS, and removes them again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsApplication
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction

from .algorithms.bridge.about import ICON
from .algorithms.bridge.language import say
from .algorithms.provider import MapAssayProvider
from .core.messages import tr

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .labelling_panel import LabellingPanel

_MENU = "&MapAssay"


class MapAssayPlugin:
    def __init__(self, iface: QgisInterface) -> None:
        self._iface = iface
        self._provider: MapAssayProvider | None = None
        self._action: QAction | None = None
        self._panel: LabellingPanel | None = None

    def initProcessing(self) -> None:
        """`qgis_process` calls this alone; the desktop may call it as well as `initGui`."""
        if self._provider is None:
            self._provider = MapAssayProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        self.initProcessing()
        self._action = QAction(QIcon(ICON), say(tr("Labelling panel")), self._iface.mainWindow())
        self._action.setObjectName("MapAssayOpenLabelling")
        self._action.triggered.connect(self._open_panel)
        self._iface.addPluginToMenu(_MENU, self._action)

    def unload(self) -> None:
        # Deleted at once, since a reloaded plugin makes new ones of the same names.
        if self._panel is not None:
            self._panel.close()
            self._iface.removeDockWidget(self._panel)
            sip.delete(self._panel)
            self._panel = None
        if self._action is not None:
            self._iface.removePluginMenu(_MENU, self._action)
            sip.delete(self._action)
            self._action = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None

    def _open_panel(self) -> None:
        if self._panel is None:
            from .labelling_panel import LabellingPanel

            iface = self._iface
            self._panel = LabellingPanel(iface.mapCanvas(), iface.layerTreeView(), iface.mainWindow())
            iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self._panel)
        self._panel.show()
        self._panel.raise_()
