"""Installs the Processing provider, the menu and the windows in QGIS, and removes them again."""

from __future__ import annotations

import html
from typing import TYPE_CHECKING

from qgis.core import QgsApplication
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject, Qt, QUrl, pyqtSlot
from qgis.PyQt.QtGui import QDesktopServices, QIcon
from qgis.PyQt.QtWidgets import QAction

from .algorithms.bridge.about import ICON, MANUAL_SCHEME
from .algorithms.bridge.language import say
from .algorithms.provider import MapAssayProvider
from .algorithms.toolbox_models import add_models
from .core.errors import MapAssayError
from .core.messages import tr

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .labelling.window import LabellingWindow
    from .start.manual import Manual
    from .start.panel import StartPanel

_MENU = "&MapAssay"


class MapAssayPlugin(QObject):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        self._iface = iface
        self._provider: MapAssayProvider | None = None
        self._actions: list[QAction] = []
        self._window: LabellingWindow | None = None
        self._panel: StartPanel | None = None
        self._manual: Manual | None = None

    def initProcessing(self) -> None:
        """`qgis_process` calls this alone; the desktop may call it as well as `initGui`."""
        if self._provider is None:
            self._provider = MapAssayProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        from .algorithms.bridge.dialogs import ModelerPhrases

        self.initProcessing()
        self._phrases = ModelerPhrases()
        self._phrases.install()
        for name, label, slot in (
            ("MapAssayOpenStart", tr("Start panel"), self._open_panel),
            ("MapAssayOpenLabelling", tr("Labelling window"), self._open_window),
            ("MapAssayAddModels", tr("Add the models to the toolbox"), self._add_models),
            ("MapAssayOpenManual", tr("Manual"), lambda: self._open_page("../README.md#manual")),
        ):
            action = QAction(QIcon(ICON), say(label), self._iface.mainWindow())
            action.setObjectName(name)
            action.triggered.connect(slot)
            self._iface.addPluginToMenu(_MENU, action)
            self._actions.append(action)
        self._actions[0].setToolTip("MapAssay")
        self._iface.addToolBarIcon(self._actions[0])
        QDesktopServices.setUrlHandler(MANUAL_SCHEME, self._open_help)

    def unload(self) -> None:
        # Deleted at once, since a reloaded plugin makes new ones of the same names.
        if self._window is not None:
            self._window.close()
            self._window.evidence.grid.stop()
            sip.delete(self._window)
            self._window = None
        for widget in (self._panel, self._manual):
            if widget is not None:
                sip.delete(widget)
        self._panel = self._manual = None
        if self._actions:
            from .start import steps

            # Run would crash QGIS once the provider is gone.
            for dialog in steps.our_dialogs():
                # One that is still running shows itself again when it stops.
                dialog.algorithmFinished.connect(dialog.close, Qt.ConnectionType.QueuedConnection)
                dialog.cancelButton().click()
                dialog.close()
            self._iface.removeToolBarIcon(self._actions[0])
            QDesktopServices.unsetUrlHandler(MANUAL_SCHEME)
            self._phrases.remove()
        for action in self._actions:
            self._iface.removePluginMenu(_MENU, action)
            sip.delete(action)
        self._actions.clear()
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None

    def _open_panel(self) -> None:
        if self._panel is None:
            from .start.panel import StartPanel

            self._panel = StartPanel(self._iface, self._open_window, self._open_page)
            self._iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self._panel)
        self._panel.show()
        self._panel.raise_()

    @pyqtSlot(QUrl)
    def _open_help(self, address: QUrl) -> None:
        self._open_page(address.toString().removeprefix(f"{MANUAL_SCHEME}:"))

    def _open_page(self, page: str) -> None:
        if self._manual is None:
            from .start.manual import Manual

            self._manual = Manual(self._iface.mainWindow())
        self._manual.open_page(page)

    def _open_window(self) -> None:
        if self._window is None:
            from .labelling.window import LabellingWindow
            from .start import steps

            iface = self._iface
            self._window = LabellingWindow(iface.mapCanvas(), iface.layerTreeView(), iface.mainWindow())
            self._window.step_chosen.connect(lambda step: steps.open_dialog(step.algorithm, step.parameters))
        self._window.show()
        self._window.raise_()
        self._window.activateWindow()

    def _add_models(self) -> None:
        bar = self._iface.messageBar()
        try:
            bar.pushInfo("MapAssay", html.escape(say(add_models()), quote=False))
        except MapAssayError as error:
            bar.pushCritical("MapAssay", html.escape(say(error.message), quote=False))
