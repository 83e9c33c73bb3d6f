"""Labels merged from several files, and how well their interpreters agree."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...legend import Legend
from ...messages import Problem
from ...sample.questions import Question

# What became of a row of a file. Each row has exactly one of these.
USED, BLANK, REPEATED, UNKNOWN_ID, MISPLACED, INVALID = FATES = (
    "used", "blank", "repeated", "unknown_id", "misplaced", "invalid_label",
)  # fmt: skip
FLAGGED = "flagged"


@dataclass(frozen=True)
class Agreement:
    matrix: np.ndarray  # pairs of readings of a unit: the earlier one's class by the later one's
    alpha: float  # Krippendorff's, for nominal data
    class_pairs: np.ndarray  # how often each class is one side of a pair
    by_class: np.ndarray  # given that one reading is the class, how often the other is too
    reader_pairs: np.ndarray  # a row for each two readers who met: both numbers, pairs, pairs that agree


class ListedRow(NamedTuple):
    file: str
    row: int
    unit: str
    label: str
    counted: str = ""  # for a repeat, the label that was counted instead


class FileSummary(NamedTuple):
    name: str
    adjudicates: bool
    id_column: str
    label_column: str
    rows: int
    fates: Mapping[str, int]


class Interpreter(NamedTuple):
    name: str
    first_file: str  # with the row, enough to look up who a neutral name stands for
    first_row: int
    labelled: int
    cannot_interpret: int  # among the labelled
    blank: int
    pairs: int
    agreeing: int


class InterpreterPair(NamedTuple):
    first: str
    second: str
    pairs: int
    agreeing: int


class MergeCounts(NamedTuple):
    """Counts of units. The first four after `units` add up to it."""

    units: int
    labelled: int
    cannot_interpret: int
    conflicts: int
    unlabelled: int
    compared: int  # read in two files or more
    agreed: int  # of those, read alike in all

    @property
    def agreement(self) -> float:
        return self.agreed / self.compared if self.compared else math.nan


@dataclass(frozen=True)
class MergedQuestion:
    question: Question
    legend: Legend  # declares the classes, in the order of the agreement matrix
    total: MergeCounts
    decisions: Mapping[str, int]
    class_units: Mapping[str, int]
    strata: Mapping[str, MergeCounts]
    strata_names: Mapping[str, str]
    files: tuple[FileSummary, ...]
    interpreters: tuple[Interpreter, ...]
    interpreter_pairs: tuple[InterpreterPair, ...]
    agreement: Agreement
    conflict_ids: tuple[str, ...]
    listed: Mapping[str, tuple[ListedRow, ...]]  # the rows set aside, by fate, and the flagged ones
    tolerance: float | None = None  # for numbers, which have no classes


@dataclass(frozen=True)
class MergedLabels:
    """A unit is in conflict if any question is, and labelled once its needed questions are."""

    subject: str
    total: MergeCounts
    decisions: Mapping[str, int]
    conflict_ids: tuple[str, ...]
    questions: tuple[MergedQuestion, ...]
    warnings: tuple[Problem, ...]

    @property
    def alpha(self) -> float:
        """Each of several questions has its own."""
        return self.questions[0].agreement.alpha if len(self.questions) == 1 else math.nan
