"""The dock in which one key labels a unit of a reference form and moves on to the next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.core import QgsMapLayer, QgsProject
from qgis.gui import QgsLayerTreeView, QgsMapCanvas
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtGui import QMouseEvent
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QDockWidget,
    QFrame,
    QGridLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ..algorithms.bridge.language import say
from ..algorithms.bridge.reading.forms import is_form
from ..algorithms.reference.form_answers import FormAnswers, text_of
from ..core.errors import MapAssayError
from ..core.messages import Message, Problem, tr
from ..core.reference.form.labelling_queue import keys_for
from ..core.sample.fields import REFERENCE, UNIT_ID
from ..core.tables.matching import CANNOT_INTERPRET
from .map_keys import MapKeys
from .unit_marker import UnitMarker

_STYLE = """
#heading { font-weight: bold; padding-top: 6px; }
#problem { color: #7a1f00; background: #ffe5d6; border-radius: 3px; padding: 6px; }
QScrollArea QPushButton { text-align: left; padding: 6px 10px; }
"""


class _ClassButton(QPushButton):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would label the next unit unseen."""


def _label(name: str) -> QLabel:
    return QLabel(objectName=name, wordWrap=True, indent=0, textFormat=Qt.TextFormat.PlainText)


class LabellingPanel(QDockWidget):
    def __init__(self, canvas: QgsMapCanvas, layer_tree: QgsLayerTreeView, parent: QWidget) -> None:
        super().__init__(say(tr("MapAssay labelling")), parent, objectName="MapAssayLabelling")
        self._canvas, self._layer_tree = canvas, layer_tree
        self._forms: dict[str, FormAnswers] = {}
        self._form: FormAnswers | None = None
        self._is_open = self._on_map = False
        self._marked: tuple[FormAnswers, int | None] | None = None
        self._marker = UnitMarker(canvas, self)
        self._keys = MapKeys(canvas, [layer_tree, self], self)
        self._build()

        # A layer from Processing becomes a form only after it is added, when it gets its style.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._list_forms)
        project = QgsProject.instance()
        project.layersAdded.connect(self._watch)
        project.layersWillBeRemoved.connect(self._forget)
        layer_tree.currentLayerChanged.connect(self._follow)
        canvas.destinationCrsChanged.connect(self._centre_again)
        self.visibilityChanged.connect(self._set_open)
        self._watch(list(project.mapLayers().values()))

    def _build(self) -> None:
        self.chooser = QComboBox(toolTip=say(tr("The form to label")), minimumContentsLength=12)
        self.chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chooser.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.chooser.activated.connect(self._activate_chosen)
        self.count = _label("count")
        self.progress = QProgressBar(textVisible=False, maximumHeight=8)
        self.heading, self.problem, self.saved = _label("heading"), _label("problem"), _label("saved")
        self.class_buttons: dict[str, QPushButton] = {}
        self._classes: dict[str, str] = {}
        self._class_list = QScrollArea(widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
        self.back = self._button(tr("Back (Backspace)"), lambda form: form.queue.back())
        self.skip = self._button(tr("Skip (Enter)"), lambda form: form.queue.skip())
        self.undo = self._button(tr("Undo (Ctrl+Z)"), FormAnswers.undo)
        self.centre = self._button(tr("Centre (Home)"), lambda form: self._centre_again())

        moves = QGridLayout()
        for position, button in enumerate((self.back, self.skip, self.undo, self.centre)):
            moves.addWidget(button, *divmod(position, 2))
        self.setWidget(QWidget(styleSheet=_STYLE, focusPolicy=Qt.FocusPolicy.ClickFocus))
        column = QVBoxLayout(self.widget())
        for widget in (self.chooser, self.count, self.progress, self.heading):
            column.addWidget(widget)
        column.addWidget(self._class_list, stretch=1)
        # Below the classes, so that a message never moves them under the pointer.
        column.addWidget(self.problem)
        column.addWidget(self.saved)
        column.addLayout(moves)

    def _button(
        self, text: Message | str, action: Callable[[FormAnswers], None], kind: type = QPushButton
    ) -> QPushButton:
        button = kind(say(text).replace("&", "&&"), focusPolicy=Qt.FocusPolicy.NoFocus)
        button.clicked.connect(lambda: self._do(action))
        return button

    def _offer(self, classes: dict[str, str]) -> None:
        self._classes, self.class_buttons = classes, {}
        self._keys.buttons = {
            "Backspace": self.back,
            "Enter": self.skip,
            "Ctrl+Z": self.undo,
            "Home": self.centre,
        }
        keys = keys_for(list(classes))
        column = QVBoxLayout(page := QWidget(), spacing=3)
        column.setContentsMargins(0, 0, 0, 0)
        for label, name in classes.items():
            text = f"{keys[label]}    {name}" if label in keys else name
            button = self._button(text, partial(self._answer, label), _ClassButton)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            column.addWidget(button)
            self.class_buttons[label] = button
        self._keys.buttons.update({key: self.class_buttons[label] for label, key in keys.items()})
        column.addStretch()
        self._class_list.setWidget(page)

    def _set_open(self, is_open: bool) -> None:
        self._is_open = is_open
        self._keys.listen(is_open)
        self._follow(self._layer_tree.currentLayer())
        self._list_forms()
        if is_open:
            self._canvas.setFocus()

    def _watch(self, layers: list[QgsMapLayer]) -> None:
        for layer in layers:
            signals = ["nameChanged", "styleChanged", "customPropertyChanged"]
            signals += ["afterCommitChanges", "afterRollBack", "subsetStringChanged", "updatedFields"]
            for name in signals:
                if hasattr(layer, name):
                    getattr(layer, name).connect(self._list_soon)
            layer.dataSourceChanged.connect(self._start_afresh)
        self._list_soon()

    def _start_afresh(self) -> None:
        """A form that was made again has other units under the same feature ids."""
        self._forget([self.sender().id()])

    def _list_soon(self) -> None:
        self._soon.start()

    def _forget(self, layer_ids: list[str]) -> None:
        gone = [self._forms.pop(layer_id, None) for layer_id in layer_ids]
        if self._form in gone:
            self._form = None
            self._show()
        self._list_soon()

    def _list_forms(self) -> None:
        self.chooser.clear()
        layers = QgsProject.instance().mapLayers().values() if self._is_open else []
        for layer in sorted(filter(is_form, layers), key=lambda layer: layer.name()):
            self.chooser.addItem(layer.name(), layer.id())
        if self._is_open:
            wanted = self._form.layer if self._form else self._layer_tree.currentLayer()
            kept = 0 if wanted is None else self.chooser.findData(wanted.id())
            self._choose(self.chooser.itemData(max(kept, 0)))
        else:
            self._show()

    def _activate_chosen(self) -> None:
        layer_id = self.chooser.currentData()
        self._layer_tree.setCurrentLayer(QgsProject.instance().mapLayer(layer_id))
        self._choose(layer_id)

    def _follow(self, layer: QgsMapLayer | None) -> None:
        if self._is_open and layer is not None and is_form(layer):
            self._choose(layer.id())
            self._list_soon()

    def _choose(self, layer_id: str | None) -> None:
        if layer_id in self._forms and self._forms[layer_id].has_same_source:
            self._forms[layer_id].refresh()
        elif layer_id is not None:
            self._forms[layer_id] = FormAnswers(QgsProject.instance().mapLayer(layer_id))
        self._form = self._forms.get(layer_id or "")
        self.chooser.setCurrentIndex(self.chooser.findData(layer_id))
        self.saved.clear()
        self._show()

    def _do(self, action: Callable[[FormAnswers], None]) -> None:
        if self._form is None:
            return
        self.saved.clear()
        try:
            action(self._form)
        except MapAssayError as error:
            self._show(error.message)
        else:
            self._show()
        self._canvas.setFocus()

    def _answer(self, label: str, form: FormAnswers) -> None:
        unit = text_of(form.layer.getFeature(form.queue.current), UNIT_ID)
        form.answer(label)
        self.saved.setText(say(tr("Saved unit {unit}: {name}", unit=unit, name=self._classes[label])))

    def _centre_again(self) -> None:
        self._marked = None
        self._show()

    def _show(self, problem: Message | None = None) -> None:
        form = self._form if self._is_open else None
        unit = form.queue.current if form else None
        self._mark(form, unit)
        classes = form.classes if form else {}
        if list(classes.items()) != list(self._classes.items()) or not classes:
            self._offer(classes)
        for label, button in self.class_buttons.items():
            button.setEnabled(unit is not None and (self._on_map or label == CANNOT_INTERPRET))
        skipped_are_left = bool(form and unit is None and form.queue.skipped)
        self.skip.setText(say(tr("Revisit (Enter)") if skipped_are_left else tr("Skip (Enter)")))
        self.skip.setEnabled(unit is not None or skipped_are_left)
        self.back.setEnabled(form is not None and form.queue.previous is not None)
        self.undo.setEnabled(form is not None and form.can_undo)
        self.centre.setEnabled(self._on_map)
        for widget in (self.chooser, self.count, self.progress):
            widget.setVisible(form is not None)
        if form:
            queue = form.queue
            self.progress.setMaximum(max(queue.total, 1))
            self.progress.setValue(queue.done)
            self.count.setText(say(tr("{done:,} of {total:,} labelled", done=queue.done, total=queue.total)))
            problem = problem or self._standing_problem(form)
        self.heading.setText(say(self._heading(form)))
        self.problem.setText(say(problem or ""))
        self.problem.setVisible(problem is not None)

    def _mark(self, form: FormAnswers | None, unit: int | None) -> None:
        """The map moves only for another unit, so that the user can look around."""
        if form is None or unit is None:
            self._marker.clear()
            self._marked, self._on_map = None, False
        elif self._marked != (form, unit):
            self._marked = form, unit
            self._on_map = self._marker.go_to(form.layer, form.layer.getFeature(unit))

    def _standing_problem(self, form: FormAnswers) -> Problem | None:
        if not self._classes:
            return Problem(
                "form_without_classes",
                "This form has lost its list of classes. Remove the layer and add its file again.",
            )
        if form.queue.current is not None and not self._on_map:
            return Problem(
                "unit_without_place",
                "This unit has no place on the map. Skip it, or give the project the form's CRS.",
            )
        if form.is_temporary:
            return Problem(
                "temporary_form",
                "This form is temporary: its labels will be lost when QGIS closes. Make the form again "
                "with a file as its output.",
            )
        return None

    def _heading(self, form: FormAnswers | None) -> Message:
        if form is None:
            return tr(
                "Add a reference form to the project. Make one with MapAssay in the Processing Toolbox."
            )
        if form.queue.current is not None and form.asked:
            unit = form.layer.getFeature(form.queue.current)
            question = form.asked[0]
            number, label = (
                text_of(unit, name) if unit.isValid() else "" for name in (UNIT_ID, question.field)
            )
            if question.field != REFERENCE:
                number = f"{number} · {question.title}"
            if label:
                return tr("Unit {unit}: {name}", unit=number, name=self._classes.get(label, label))
            return tr("Unit {unit}", unit=number)
        if form.queue.skipped:
            return tr("Only skipped units are left: {count:,}", count=form.queue.skipped)
        if form.layer.subsetString():
            return tr("No unlabelled unit passes the layer's filter.")
        return tr("All done: every unit is labelled.")
