"""User-visible text, kept as a template and its values until the language is known."""

from __future__ import annotations

import string
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from numbers import Real
from typing import Any


@dataclass(frozen=True)
class Message:
    template: str
    values: Mapping[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return ENGLISH.text(self)


@dataclass(frozen=True, init=False)
class Problem(Message):
    """A warning, or the text of an error. Code and tests know it by its code and values, never its words."""

    code: str = ""

    def __init__(self, code: str, template: str, /, **values: Any) -> None:
        """The template is a literal, and is translated like those given to `tr`."""
        super().__init__(template, values)
        object.__setattr__(self, "code", code)

    def reworded(self, words: Message) -> Problem:
        return type(self)(self.code, words.template, **self.values)

    def with_values(self, **values: Any) -> Problem:
        return type(self)(self.code, self.template, **{**self.values, **values})


def tr(template: str, /, **values: Any) -> Message:
    """Mark a literal for translation.

    A number with a format spec (`{area:,.0f}`) is written as the language writes numbers. A value may
    be another message, or a list, which is joined with commas. Languages differ in their plural forms,
    so word a count as "Units left out: {count:,}" where it can be 1.
    """
    return Message(template, values)


def listed(items: Sequence[Message | str], either: bool = False) -> Message | str:
    *first, last = items
    if not first:
        return last
    if either:
        return tr("{first} or {last}", first=first, last=last)
    return tr("{first} and {last}", first=first, last=last)


def first_few(items: Iterable[Any], limit: int = 8) -> list[Any]:
    """Shorten a list for a message, saying how many items are not shown."""
    every = list(items)
    if len(every) <= limit:
        return every
    return [*every[:limit], tr("and {count:,} more", count=len(every) - limit)]


@lru_cache(maxsize=4096)
def fields_of(template: str) -> list[tuple[str, str, str]]:
    """Each literal stretch, with the name and format spec of the value after it, if there is one."""
    return [
        (literal, name or "", spec or "") for literal, name, spec, _ in string.Formatter().parse(template)
    ]


@dataclass(frozen=True)
class Language:
    code: str = "en"
    translate: Callable[[str], str] = str
    decimal_mark: str = "."
    group_mark: str = ","

    def text(self, message: Message | str) -> str:
        """Render a message. Plain text is the user's own and is returned as it is."""
        if isinstance(message, str):
            return message
        parts: list[str] = []
        for literal, name, spec in fields_of(self.template_of(message)):
            parts += literal, self.format_field(message.values[name], spec) if name else ""
        return "".join(parts)

    def template_of(self, message: Message) -> str:
        return self.translate(message.template)

    def number(self, value: float, spec: str) -> str:
        written = format(value, spec)
        if (self.decimal_mark, self.group_mark) == (".", ","):
            return written
        return written.translate({ord("."): self.decimal_mark, ord(","): self.group_mark})

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message):
            return self.text(value)
        if isinstance(value, (list, tuple)):
            return ", ".join(self.format_field(item, format_spec) for item in value)
        if format_spec and isinstance(value, Real):
            return self.number(value, format_spec)  # type: ignore[arg-type]
        return format(value, format_spec)


ENGLISH = Language()
