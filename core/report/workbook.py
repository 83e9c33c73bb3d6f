"""Tables with headings in words, as the sheets of a workbook."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ..checks import Checked
from ..messages import Message, Problem, tr
from .markup import Text

Column = tuple[Text, Sequence[Any]]  # a heading, and either texts or numbers
Fact = tuple[Text, Text]
PARTS = tr("Standard error"), tr("Lower limit"), tr("Upper limit"), tr("Margin")


@dataclass(frozen=True)
class Sheet:
    title: Message
    columns: Sequence[Column]


@dataclass(frozen=True)
class Workbook:
    title: Message
    subject: str
    facts: Iterable[Fact]
    sheets: Sequence[Sheet]


def warning_facts(checked: Checked, warnings: Iterable[Problem]) -> list[Fact]:
    return [(tr("Warnings"), warning) for warning in (*checked.warnings, *warnings)]


def figure_headings(measure: Message) -> list[Message]:
    """Of an estimate, and then of its parts."""
    return [measure, *(tr("{subject}: {title}", subject=part, title=measure) for part in PARTS)]
