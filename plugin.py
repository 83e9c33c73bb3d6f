"""Installs the Processing provider, the menu and the labelling window in QGIS, and removes them again."""

from __future__ import annotations

import html
from typing import TYPE_CHECKING

from qgis.core import QgsApplication
from qgis.PyQt import sip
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

    from .labelling.window import LabellingWindow

_MENU = "&MapAssay"


class MapAssayPlugin:
    def __init__(self, iface: QgisInterface) -> None:
        self._iface = iface
        self._provider: MapAssayProvider | None = None
        self._actions: list[QAction] = []
        self._window: LabellingWindow | None = None

    def initProcessing(self) -> None:
        """`qgis_process` calls this alone; the desktop may call it as well as `initGui`."""
        if self._provider is None:
            self._provider = MapAssayProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        self.initProcessing()
        for name, label, slot in (
            ("MapAssayOpenLabelling", tr("Labelling window"), self._open_window),
            ("MapAssayAddModels", tr("Add the models to the toolbox"), self._add_models),
        ):
            action = QAction(QIcon(ICON), say(label), self._iface.mainWindow())
            action.setObjectName(name)
            action.triggered.connect(slot)
            self._iface.addPluginToMenu(_MENU, action)
            self._actions.append(action)

    def unload(self) -> None:
        # Deleted at once, since a reloaded plugin makes new ones of the same names.
        if self._window is not None:
            self._window.close()
            self._window.evidence.grid.stop()
            sip.delete(self._window)
            self._window = None
        for action in self._actions:
            self._iface.removePluginMenu(_MENU, action)
            sip.delete(action)
        self._actions.clear()
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None

    def _open_window(self) -> None:
        if self._window is None:
            from .labelling.window import LabellingWindow

            iface = self._iface
            self._window = LabellingWindow(iface.mapCanvas(), iface.layerTreeView(), iface.mainWindow())
        self._window.show()
        self._window.raise_()
        self._window.activateWindow()

    def _add_models(self) -> None:
        bar = self._iface.messageBar()
        try:
            bar.pushInfo("MapAssay", html.escape(say(add_models()), quote=False))
        except MapAssayError as error:
            bar.pushCritical("MapAssay", html.escape(say(error.message), quote=False))
