"""The steps of the main job, in order."""

from __future__ import annotations

import html
from collections.abc import Callable

from qgis.core import QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QDockWidget, QLabel, QPushButton, QScrollArea, QVBoxLayout, QWidget

from ..algorithms.bridge.language import say
from ..algorithms.bridge.new_files import documents_folder, unused_path
from ..core.errors import MapAssayError
from ..core.messages import Message, tr
from ..labelling.status import step_after
from . import steps


class StartPanel(QDockWidget):
    def __init__(
        self, iface: QgisInterface, open_labelling: Callable[[], None], open_page: Callable[[str], None]
    ) -> None:
        super().__init__("MapAssay", iface.mainWindow(), objectName="MapAssayStart")
        self._iface, self._open_labelling = iface, open_labelling
        body = QWidget()
        self._column = QVBoxLayout(body)
        self.design = self._step(1, tr("Design sample"), tr("Choose the places to check."), self._design)
        self.form = self._step(
            2, tr("Make reference form"), tr("Prepare the sample for labelling."), self._make_form
        )
        self.label = self._step(
            3, tr("Labelling window"), tr("Say what is really at each place."), self._label
        )
        self.estimate = self._step(4, tr("Estimate accuracy and area"), tr("Get the report."), self._estimate)
        self._column.addStretch()
        self.example = self._button(say(tr("Open an example")), self._open_example)
        self.tutorial = self._button(say(tr("Tutorial")), lambda: open_page("tutorial.md"))
        scroll = QScrollArea(widgetResizable=True, minimumWidth=body.sizeHint().width() + 20)
        scroll.setWidget(body)
        self.setWidget(scroll)
        # A layer from Processing becomes a form only after it is added, when it gets its style.
        self._soon = QTimer(self, singleShot=True, interval=100)
        self._soon.timeout.connect(self.refresh)
        QgsProject.instance().layerTreeRoot().layerOrderChanged.connect(self._soon.start)
        self.refresh()

    def refresh(self) -> None:
        self.form.setEnabled(steps.sample_layer() is not None)
        for button in (self.label, self.estimate):
            button.setEnabled(steps.form_layer() is not None)

    def _step(self, number: int, title: Message, hint: Message, action: Callable[[], None]) -> QPushButton:
        button = self._button(f"{number}. {say(title)}", action)
        button.setStyleSheet("text-align: left; padding: 6px; font-weight: bold")
        self._column.addWidget(QLabel(say(hint), wordWrap=True))
        self._column.addSpacing(8)
        return button

    def _button(self, title: str, action: Callable[[], None]) -> QPushButton:
        button = QPushButton(title)
        button.clicked.connect(action)
        self._column.addWidget(button)
        return button

    def _design(self) -> None:
        steps.open_dialog("designsample", {})

    def _make_form(self) -> None:
        steps.open_dialog("referenceform", {"SAMPLE": steps.sample_layer()})

    def _label(self) -> None:
        self._iface.setActiveLayer(steps.form_layer())
        self._open_labelling()

    def _estimate(self) -> None:
        if (form := steps.form_layer()) is not None:
            step = step_after(form)
            steps.open_dialog(step.algorithm, step.parameters)

    def _open_example(self) -> None:
        from .example import write_example

        # QGIS asks whether to save the open project, and the user may cancel.
        if not self._iface.newProject(True):
            return
        folder, bar = unused_path("MapAssay_example", documents_folder()), self._iface.messageBar()
        try:
            self._iface.setActiveLayer(write_example(folder))
        except MapAssayError as error:
            bar.pushCritical("MapAssay", html.escape(say(error.message), quote=False))
            return
        self._iface.mapCanvas().zoomToFullExtent()
        QgsProject.instance().write()
        saved = tr("The example is in '{folder}'. Now click step 1.", folder=str(folder))
        bar.pushInfo("MapAssay", html.escape(say(saved), quote=False))
