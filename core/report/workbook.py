"""Tables with headings in words, as the sheets of a workbook."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ..messages import Message
from .markup import Text

Column = tuple[Text, Sequence[Any]]  # a heading, and either texts or numbers
Fact = tuple[Text, Text]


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
