"""The window in which one key labels a unit of a reference form and moves on to the next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.gui import QgsGui, QgsLayerTreeView, QgsMapCanvas
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QHideEvent, QShowEvent
from qgis.PyQt.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QProgressBar,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from ..algorithms.bridge.language import say
from ..algorithms.bridge.reading.forms import class_colors
from ..core.errors import MapAssayError
from ..core.messages import Message, tr
from . import commands, status
from .answer_pane import AnswerPane
from .evidence import Evidence
from .form_answers import FormAnswers
from .form_chooser import FormChooser
from .google_earth import open_in_google_earth
from .keys import Keys
from .look import STYLE, Button, drop_down, label
from .view import ZOOM_STEP

Command = Callable[[FormAnswers], object]


class LabellingWindow(QWidget):
    step_chosen = pyqtSignal(object)

    def __init__(self, canvas: QgsMapCanvas, layer_tree: QgsLayerTreeView, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window, objectName="MapAssayLabelling", styleSheet=STYLE)
        self.setWindowTitle(say(tr("MapAssay labelling")))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._form: FormAnswers | None = None
        self._keys = Keys(self, canvas, layer_tree)
        self.chooser, self.evidence, self.answers = FormChooser(layer_tree, self), Evidence(), AnswerPane()
        self._make_controls()
        self._lay_out()
        self.chooser.changed.connect(self._show_form)
        self.chooser.unit_selected.connect(lambda unit: self._do(lambda form: form.go_to(unit)))
        self.chooser.layer_repainted.connect(self.evidence.grid.redraw)
        self.evidence.date_selected.connect(self._show_buttons)
        self.answers.asked.connect(lambda question: self._do(lambda form: form.ask(question)))
        self.answers.answered.connect(lambda key: self._do(lambda form: form.answer(key)))
        self._show_form()
        self.resize(parent.size())
        QgsGui.enableAutoGeometryRestore(self)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.chooser.set_open(True)
            self.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._do(lambda form: None)
        if not event.spontaneous():
            self.chooser.set_open(False)

    def _make_controls(self) -> None:
        self.count, self.progress = label(), QProgressBar(textVisible=False, maximumHeight=8)
        self.heading, self.readings = label("heading"), label()
        self.problem, self.saved = label("problem"), label()
        self.reminder = label()
        self.reminder.setText(say(tr("If this unit changed, click “This unit changed” before its class.")))
        self.review = drop_down(tr("Which units to go through (R)"), 12)
        self.review.addItems(map(say, status.REVIEWS.values()))
        self.review.activated.connect(lambda row: self._do(lambda form: form.review([*status.REVIEWS][row])))
        self.finder = QLineEdit(maximumWidth=120, focusPolicy=Qt.FocusPolicy.ClickFocus)
        self.finder.returnPressed.connect(self._find)
        self.change, self.year = self._button(commands.announce_change), self._button(self._set_year)
        self.change.setCheckable(True)
        self.change.setObjectName("change")
        self.back, self.skip = self._button(commands.back), self._button(commands.skip)
        self.undo, self.centre = self._button(FormAnswers.undo), Button(self.evidence.grid.centre)
        self.earth, self.next_step = self._button(self._open_earth), Button(self._take_next_step, "next")
        self.back.set_title(tr("Back (Backspace)"))
        self.undo.set_title(tr("Undo (Ctrl+Z)"))
        self.centre.set_title(tr("Centre (Home)"))

    def _lay_out(self) -> None:
        side = QWidget()
        column, top, moves = QVBoxLayout(side), QGridLayout(), QGridLayout(spacing=3)
        column.setContentsMargins(4, 0, 0, 0)
        top.setColumnStretch(0, 1)
        top.addWidget(self.chooser.box, 0, 0, 1, 2)
        top.addWidget(self.review, 1, 0)
        top.addWidget(self.finder, 1, 1)
        column.addLayout(top)
        for widget in (self.count, self.progress, self.heading, self.reminder, self.readings, self.next_step):
            column.addWidget(widget)
        column.addWidget(self.answers, stretch=100)
        column.addStretch(1)
        # Below the classes, so that a message never moves them under the pointer.
        for widget in (self.problem, self.saved, self.change, self.year):
            column.addWidget(widget)
        for position, button in enumerate((self.back, self.skip, self.undo, self.centre)):
            moves.addWidget(button, *divmod(position, 2))
        moves.addWidget(self.earth, 2, 0, 1, 2)
        column.addLayout(moves)
        halves = QSplitter(childrenCollapsible=False)
        halves.addWidget(self.evidence)
        halves.addWidget(side)
        halves.setStretchFactor(0, 1)
        halves.setSizes([900, 300])
        QHBoxLayout(self).addWidget(halves)

    def _button(self, command: Command) -> Button:
        return Button(partial(self._do, command))

    def _do(self, command: Command) -> None:
        """Text that is still being typed is saved first."""
        form, typed = self._form, self.answers.take_typed()
        if form is None:
            return
        if self.finder.hasFocus():
            self.finder.clear()
            self.setFocus()
        form.finished = None
        try:
            if typed is not None:
                form.keep(typed)
                typed = None
            command(form)
        except MapAssayError as error:
            self.answers.editor.setModified(typed is not None)
            self._show(error.message)
        else:
            self._show()

    def _find(self) -> None:
        unit_id = self.finder.text()
        self._do(lambda form: form.go_to_id(unit_id) if unit_id else None)

    def _start_finding(self) -> None:
        self.activateWindow()
        self.finder.setFocus()

    def _selected_year(self) -> int | None:
        dates = self.evidence.dates
        return int(dates[self.evidence.selected][:4]) if dates else None

    def _set_year(self, form: FormAnswers) -> None:
        if (year := self._selected_year()) is not None:
            form.take(lambda visit: visit.changed_in(year))

    def _open_earth(self, form: FormAnswers) -> None:
        if self.evidence.place is not None:
            open_in_google_earth(say(status.heading(form)), self.evidence.place)

    def _take_next_step(self) -> None:
        if step := status.next_step(self._form):
            self.step_chosen.emit(step)

    def _show_form(self) -> None:
        form = self.chooser.form if self.isVisible() else None
        if form is not self._form:
            self.answers.take_typed()
        self._form = form
        self.evidence.show_form(form)
        self._show()

    def _show(self, problem: Message | None = None) -> None:
        form = self._form
        self.setFocusProxy(None)
        if self.answers.editor.hasFocus() and not (form and form.visit):
            self.setFocus()
        self.evidence.show_unit()
        has_place = self.evidence.place is not None
        for widget in (self.chooser.box, self.review, self.finder, self.count, self.progress):
            widget.setVisible(form is not None)
        self.answers.setVisible(bool(form and form.visit))
        if form:
            queue = form.queue
            self.progress.setMaximum(max(queue.total, 1))
            self.progress.setValue(queue.done)
            self.count.setText(say(tr("{done:,} of {total:,} labelled", done=queue.done, total=queue.total)))
            self.review.setCurrentIndex([*status.REVIEWS].index(form.review_test))
            problem = problem or status.standing_problem(form, has_place)
        if form and form.visit:
            keys = {field: commands.key_for(key, form) for field, key in commands.DETAIL_LETTERS.items()}
            self.answers.show_visit(form.visit, form.details, keys, class_colors(form.layer), has_place)
        self.heading.setText(say(status.heading(form)))
        self.saved.setText(say(status.saved(form.finished)) if form and form.finished else "")
        for widget, text in ((self.readings, status.readings(form)), (self.problem, say(problem or ""))):
            widget.setText(text)
            widget.setVisible(bool(text))
        # After a click on a view, typing goes on in the field.
        self.setFocusProxy(self.answers.editor if self.answers.editor.isVisible() else None)
        self._show_buttons()
        self._bind_keys()

    def _show_buttons(self) -> None:
        form = self._form
        visit, year = form.visit if form else None, self._selected_year()
        goes_round = bool(form and not visit and (form.queue.skipped or form.review_test))
        self.skip.set_title(tr("Revisit (Enter)") if goes_round else tr("Skip (Enter)"))
        self.skip.setEnabled(visit is not None or goes_round)
        self.back.setEnabled(form is not None and form.queue.previous is not None)
        self.undo.setEnabled(form is not None and form.can_undo)
        self.centre.setEnabled(self.evidence.place is not None)
        self.earth.setEnabled(self.evidence.place is not None)
        self.earth.set_title("Google Earth", commands.key_for("G", form))
        self.finder.setPlaceholderText(say(tr("Go to unit ({key})", key=commands.key_for("U", form))))
        for widget in (self.change, self.reminder):
            widget.setVisible(bool(visit and len(visit.questions) > 1))
        self.change.setChecked(bool(visit and visit.changes))
        if visit and visit.changes > 1:
            self.change.set_title(tr("Changes: {count}", count=visit.changes), say(tr("Space")))
        else:
            self.change.set_title(tr("This unit changed"), say(tr("Space")))
        self.year.setVisible(bool(visit and visit.takes_year(year)))
        self.year.set_title(tr("It changed in {year}", year=year), commands.key_for("Y", form))
        step = status.next_step(form)
        self.next_step.setVisible(step is not None)
        self.next_step.set_title(tr("Next: {step}", step=step.title) if step else "", "Enter")

    def _bind_keys(self) -> None:
        def does(command: Callable[..., object], *arguments: object) -> Callable[[], None]:
            return partial(self._do, partial(command, *arguments))

        grid, details = self.evidence.grid, commands.DETAIL_LETTERS.items()
        letters = {
            **{letter: does(commands.ask_detail, field) for field, letter in details},
            "Y": partial(_press, self.year),
            "G": self.earth.click,
            "R": does(commands.next_review),
            "U": self._start_finding,
        }
        self._keys.actions = {
            "Backspace": self.back.click,
            "Enter": self.next_step.click if self.next_step.isVisible() else self.skip.click,
            "Ctrl+Z": self.undo.click,
            "Home": self.centre.click,
            "Space": partial(_press, self.change),
            "Del": partial(_press, self.answers.clear),
            "Esc": does(commands.resume),
            "Up": does(commands.ask_neighbour, -1),
            "Down": does(commands.ask_neighbour, 1),
            "Left": partial(self.evidence.step_date, -1),
            "Right": partial(self.evidence.step_date, 1),
            "+": partial(grid.zoom, ZOOM_STEP),
            "=": partial(grid.zoom, ZOOM_STEP),
            "-": partial(grid.zoom, 1 / ZOOM_STEP),
            **{commands.key_for(letter, self._form): action for letter, action in letters.items()},
            **{key: button.click for key, button in self.answers.keyed.items()},
        }


def _press(button: Button) -> None:
    if button.isVisible():
        button.click()
