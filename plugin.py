"""Installs the Processing provider, the menu and the labelling panel in QGIS, and removes them again."""

from __future__ import annotations

import html
from typing import TYPE_CHECKING

from qgis.core import QgsApplication
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction

from .algorithms.bridge.about import ICON
from .algorithms.bridge.language import say
from .algorithms.provider import MapAssayProvider
from .algorithms.toolbox_models import add_models
from .core.errors import MapAssayError
from .core.messages import tr

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .labelling.panel import LabellingPanel

_MENU = "&MapAssay"


class MapAssayPlugin:
    def __init__(self, iface: QgisInterface) -> None:
        self._iface = iface
        self._provider: MapAssayProvider | None = None
        self._actions: list[QAction] = []
        self._panel: LabellingPanel | None = None

    def initProcessing(self) -> None:
        """`qgis_process` calls this alone; the desktop may call it as well as `initGui`."""
        if self._provider is None:
            self._provider = MapAssayProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        self.initProcessing()
        for name, label, slot in (
            ("MapAssayOpenLabelling", tr("Labelling panel"), self._open_panel),
            ("MapAssayAddModels", tr("Add the models to the toolbox"), self._add_models),
        ):
            action = QAction(QIcon(ICON), say(label), self._iface.mainWindow())
            action.setObjectName(name)
            action.triggered.connect(slot)
            self._iface.addPluginToMenu(_MENU, action)
            self._actions.append(action)

    def unload(self) -> None:
        # Deleted at once, since a reloaded plugin makes new ones of the same names.
        if self._panel is not None:
            self._panel.close()
            self._iface.removeDockWidget(self._panel)
            sip.delete(self._panel)
            self._panel = None
        for action in self._actions:
            self._iface.removePluginMenu(_MENU, action)
            sip.delete(action)
        self._actions.clear()
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None

    def _open_panel(self) -> None:
        if self._panel is None:
            from .labelling.panel import LabellingPanel

            iface = self._iface
            self._panel = LabellingPanel(iface.mapCanvas(), iface.layerTreeView(), iface.mainWindow())
            iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self._panel)
            # Under the toolbox or the Results Viewer it would get room for only a few classes.
            self._panel.show()
            window = iface.mainWindow()
            window.resizeDocks([self._panel], [window.height() * 2 // 3], Qt.Orientation.Vertical)
        self._panel.show()
        self._panel.raise_()

    def _add_models(self) -> None:
        bar = self._iface.messageBar()
        try:
            bar.pushInfo("MapAssay", html.escape(say(add_models()), quote=False))
        except MapAssayError as error:
            bar.pushCritical("MapAssay", html.escape(say(error.message), quote=False))
