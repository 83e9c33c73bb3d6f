"""The form's questions with the unit's answers, and under them the choices for the one that is asked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, qGray
from qgis.PyQt.QtWidgets import QFrame, QLineEdit, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from ..algorithms.bridge.language import say
from ..core.messages import tr
from ..core.reference.form.answering import Answering
from ..core.reference.form.labelling_queue import keys_for
from ..core.sample.questions import NUMBER, Question
from ..core.tables.matching import CANNOT_INTERPRET
from .keys import TAKES_NUMBER
from .look import AnswerButton, Button

_NO_CLASS = "#d5dadd"


def _column() -> tuple[QScrollArea, QVBoxLayout]:
    area = QScrollArea(widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(QWidget())
    column = QVBoxLayout(area.widget(), spacing=2)
    column.setContentsMargins(0, 0, 0, 0)
    column.setAlignment(Qt.AlignmentFlag.AlignTop)
    return area, column


def _refill(column: QVBoxLayout, buttons: Mapping[str, Button]) -> None:
    while (old := column.takeAt(0)) is not None:
        old.widget().hide()
        old.widget().deleteLater()
    for button in buttons.values():
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        column.addWidget(button)


def _painted(color: str) -> str:
    ink = "black" if qGray(QColor(color).rgb()) > 128 else "white"
    return (
        f"QPushButton {{ text-align: left; padding: 5px 8px; border: 2px solid {color}; border-radius: 4px; "
        f"color: {ink}; background: {color}; }} QPushButton:hover {{ border-color: {ink}; }} "
        "QPushButton:disabled { color: gray; background: transparent; }"
    )


class AnswerPane(QWidget):
    asked = pyqtSignal(object)
    answered = pyqtSignal(str)

    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[str, Button] = {}  # by field
        self.choices: dict[str, Button] = {}  # by the key that is stored
        self.keyed: dict[str, Button] = {}  # the same, by keyboard key
        self._listed: Sequence[Question] = ()
        self._offered: object = None
        self.editor = QLineEdit(placeholderText=say(tr("Type, then press Enter.")))
        self.editor.returnPressed.connect(self._submit)
        self.clear = Button(partial(self.answered.emit, ""))
        self.clear.set_title(tr("Clear this answer"), "Del")
        self._row_area, self._row_column = _column()
        self._choice_area, self._choice_column = _column()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._row_area, stretch=1)
        column.addWidget(self.editor)
        column.addWidget(self._choice_area, stretch=1)
        column.addWidget(self.clear)

    def take_typed(self) -> str | None:
        """Text that is typed and not yet saved."""
        is_new = self.editor.isModified()
        self.editor.setModified(False)
        return str(self.editor.text()).strip() if is_new else None

    def show_visit(
        self,
        visit: Answering,
        details: Sequence[Question],
        keys: Mapping[str, str],
        colors: Mapping[str, str],
        has_place: bool,
    ) -> None:
        """`keys` are those that ask a question, by field."""
        self._list((*visit.questions, *details))
        for question in self._listed:
            answer, row = visit.cells.get(question.field, ""), self.rows[question.field]
            title = f"{question.title} ({keys[question.field]})" if question.field in keys else question.title
            row.set_title(" ".join(f"{title}: {question.choices.get(answer, answer) or '–'}".split()))
            row.setChecked(question == visit.asked)
        asked = visit.asked or visit.questions[0]
        self._row_area.ensureWidgetVisible(self.rows[asked.field], 0, 0)
        unclear = {CANNOT_INTERPRET: say(tr("cannot interpret"))}
        self._offer(unclear if asked.kind == NUMBER else asked.choices, colors)
        for key, button in self.choices.items():
            button.setEnabled(has_place or key == CANNOT_INTERPRET)
        self.clear.setEnabled(bool(visit.cells.get(asked.field)))
        self._edit(asked, visit.cells.get(asked.field, ""))

    def _submit(self) -> None:
        self.answered.emit(self.editor.text().strip())

    def _edit(self, asked: Question, answer: str) -> None:
        if asked.choices and self.editor.hasFocus():
            self.window().setFocus()
        self.editor.setVisible(not asked.choices)
        self.editor.setProperty(TAKES_NUMBER, asked.kind == NUMBER)
        if not self.editor.isModified():
            self.editor.setText(answer)
            if asked.kind == NUMBER:
                self.editor.selectAll()
        if not asked.choices and not self.editor.hasFocus():
            self.editor.setFocus()
            # A number is asked all the time, and must not draw the keys away from QGIS's own window.
            if asked.kind != NUMBER:
                self.editor.activateWindow()

    def _list(self, questions: Sequence[Question]) -> None:
        if questions != self._listed:
            self._listed = questions
            self.rows = {each.field: Button(partial(self.asked.emit, each), "question") for each in questions}
            _refill(self._row_column, self.rows)
            for row in self.rows.values():
                row.setCheckable(True)
            row_height = self.fontMetrics().height() + 10
            self._row_area.setMaximumHeight(len(questions) * row_height + 4)

    def _offer(self, names: Mapping[str, str], colors: Mapping[str, str]) -> None:
        is_class = CANNOT_INTERPRET in names
        offered = list(names.items()), dict(colors)
        if offered == self._offered:
            return
        self._offered, keys = offered, keys_for(list(names))
        self.choices = {key: AnswerButton(partial(self.answered.emit, key)) for key in names}
        self.keyed = {keys[key]: self.choices[key] for key in keys}
        for key, button in self.choices.items():
            button.set_title(f"{keys[key]}    {names[key]}" if key in keys else names[key])
            button.setStyleSheet(_painted(colors.get(key, _NO_CLASS) if is_class else _NO_CLASS))
        _refill(self._choice_column, self.choices)
