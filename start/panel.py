"""The steps of the main job, in order."""

from __future__ import annotations

import html
from collections.abc import Callable

from qgis.core import QgsApplication, QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QDockWidget, QLabel, QPushButton, QScrollArea, QVBoxLayout, QWidget

from ..algorithms.bridge.language import say
from ..algorithms.bridge.new_files import documents_folder, unused_path
from ..algorithms.bridge.reading.forms import name_of
from ..core.errors import MapAssayError
from ..core.messages import Message, tr
from ..labelling.look import label
from ..labelling.status import step_after
from . import steps
from .stage import Stage, read_stage

_LOOK = "QPushButton { text-align: left; padding: 6px; font-weight: bold; %s }"
_NEXT = "color: white; background: #1c69ab;"


class StartPanel(QDockWidget):
    def __init__(
        self, iface: QgisInterface, open_labelling: Callable[[], None], open_page: Callable[[str], None]
    ) -> None:
        super().__init__("MapAssay", iface.mainWindow(), objectName="MapAssayStart")
        self._iface, self._open_labelling = iface, open_labelling
        body = QWidget()
        self._column = QVBoxLayout(body)
        self.buttons: list[QPushButton] = []
        self.hints: list[QLabel] = []
        for action in (self._design, self._make_form, self._label, self._estimate):
            self.buttons.append(self._button("", action))
            self.hints.append(label())
            self._column.addWidget(self.hints[-1])
            self._column.addSpacing(4)
        self._column.addStretch()
        self.example = self._button(say(tr("Open an example")), self._open_example)
        self.tutorial = self._button(say(tr("Tutorial")), lambda: open_page("tutorial.md"))
        self.refresh()
        scroll = QScrollArea(widgetResizable=True, minimumWidth=body.sizeHint().width() + 20)
        scroll.setWidget(body)
        self.setWidget(scroll)
        # A layer from Processing becomes a form only after it is added, when it gets its style.
        self._soon = QTimer(self, singleShot=True, interval=100)
        self._soon.timeout.connect(self.refresh)
        QgsProject.instance().layerTreeRoot().layerOrderChanged.connect(self._refresh_soon)
        iface.currentLayerChanged.connect(self._refresh_soon)
        self.visibilityChanged.connect(self._refresh_soon)
        # Labels are counted on coming back from their window, so that no key waits for the count.
        QgsApplication.instance().focusWindowChanged.connect(self._refresh_soon)

    def _refresh_soon(self) -> None:
        if self.isVisible():
            self._soon.start()

    def refresh(self) -> None:
        stage = self._stage()
        for number, (title, hint, is_ready) in enumerate(_steps_at(stage), start=1):
            button, sentences = self.buttons[number - 1], [hint]
            button.setText(f"{number}. {say(title)}")
            button.setEnabled(is_ready)
            button.setStyleSheet(_LOOK % (_NEXT if number == stage.next_step else ""))
            if not is_ready and number > stage.next_step:
                sentences.append(tr("Do step {number} first.", number=number - 1))
            self.hints[number - 1].setText(" ".join(map(say, sentences)))

    def _stage(self) -> Stage:
        return read_stage(self._iface.activeLayer())

    def _button(self, title: str, action: Callable[[], None]) -> QPushButton:
        button = QPushButton(title)
        button.clicked.connect(action)
        self._column.addWidget(button)
        return button

    def _design(self) -> None:
        steps.open_dialog("designsample", {})

    def _make_form(self) -> None:
        if (sample := self._stage().sample) is not None:
            steps.open_dialog("referenceform", {"SAMPLE": sample})

    def _label(self) -> None:
        steps.close_finished_dialogs()
        self._iface.setActiveLayer(self._stage().form)
        self._open_labelling()

    def _estimate(self) -> None:
        if (form := self._stage().form) is not None:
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


def _steps_at(stage: Stage) -> list[tuple[Message, Message, bool]]:
    """Each step's title, its hint, and whether it can be taken."""
    choose, answer = tr("Choose the places to check."), tr("Say what is really at each place.")
    prepare, estimate = tr("Prepare the sample for labelling."), tr("Estimate accuracy and area")
    if stage.next_step == 0:
        choose = tr("First add your map to the project, or open an example.")
    if stage.form is not None:
        estimate = step_after(stage.form).title
        answer = tr(
            "Labelled in '{name}': {done:,} of {total:,}.",
            name=name_of(stage.form),
            done=stage.labelled,
            total=stage.units,
        )
    return [
        (tr("Design sample"), choose, True),
        (tr("Make reference form"), prepare, stage.sample is not None),
        (tr("Labelling window"), answer, stage.form is not None),
        (estimate, tr("Get the report."), stage.labelled > 0),
    ]
