"""The blocks of text that sections are made of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..messages import Problem, tr
from .markup import Content, Element, Text


@dataclass(frozen=True)
class Section:
    anchor: str
    title: Text
    content: Content
    appendix: bool = False  # goes to the end, and is folded on screen


def paragraph(*sentences: Content, style: str | None = None) -> Element | None:
    spaced = [part for sentence in sentences if sentence for part in (" ", sentence)]
    return Element("p", spaced[1:], class_=style) if spaced else None


def note(*sentences: Content) -> Element | None:
    return paragraph(*sentences, style="note")


def subheading(title: Text) -> Element:
    return Element("h3", title)


def strong(content: Content) -> Element:
    return Element("strong", content)


def bullets(items: Iterable[Content], style: str | None = None) -> Element | None:
    listed = [Element("li", item) for item in items if item]
    return Element("ul", listed, class_=style) if listed else None


def captioned(title: Text, body: Content, *notes: Content, style: str | None = None) -> Element:
    """A chart or table with its title above and its notes below."""
    return Element("figure", Element("figcaption", title), body, note(*notes), class_=style)


def callout(title: Text, content: Content = None) -> Element:
    return Element("aside", Element("p", strong(title)), content, class_="callout")


def warnings_box(warnings: Sequence[Problem]) -> Element | None:
    return callout(tr("Warnings"), bullets(warnings)) if warnings else None


def headline_numbers(numbers: Iterable[tuple[Text, Text | None]]) -> Element:
    """Pairs of label and value, set large. A pair with no value is left out."""
    pairs = [Element("div", Element("dt", label), Element("dd", value)) for label, value in numbers if value]
    return Element("dl", pairs, class_="headline")
