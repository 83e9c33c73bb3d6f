"""The page that every report shares, and the blocks of text that sections are made of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..messages import Language, Message, Problem, tr
from .markup import Content, Element, Text, render
from .run import Run

_STYLE_SHEET = Path(__file__).parents[2] / "resources" / "report.css"
_OFFLINE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_FEWEST_SECTIONS_FOR_CONTENTS = 5


@dataclass(frozen=True)
class Section:
    anchor: str
    title: Message
    content: Content


def page(title: Message, subject: str, sections: Sequence[Section], run: Run, language: Language) -> str:
    """One self-contained HTML document."""
    head = [
        Element("meta", charset="utf-8"),
        Element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        Element("meta", http_equiv="Content-Security-Policy", content=_OFFLINE_POLICY),
        Element("title", tr("{subject}: {title}", subject=subject, title=title)),
        Element("style", _STYLE_SHEET.read_text(encoding="utf-8")),
    ]
    header = Element(
        "header",
        Element("p", Element("span", "MapAssay"), Element("span", run.date), class_="masthead"),
        Element("h1", title),
        Element("p", subject, class_="subject"),
        _contents(sections),
    )
    main = Element("main", [_section(section) for section in sections])
    document = Element(
        "html",
        Element("head", head),
        Element("body", header, main),
        lang=language.code.replace("_", "-"),
    )
    return f"<!DOCTYPE html>\n{render(document, language)}\n"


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


def callout(title: Text, content: Content) -> Element:
    return Element("aside", Element("p", strong(title)), content, class_="callout")


def warnings_box(warnings: Sequence[Problem]) -> Element | None:
    return callout(tr("Warnings"), bullets(warnings)) if warnings else None


def headline_numbers(numbers: Iterable[tuple[Text, Text | None]]) -> Element:
    """Pairs of label and value, set large. A pair with no value is left out."""
    pairs = [Element("div", Element("dt", label), Element("dd", value)) for label, value in numbers if value]
    return Element("dl", pairs, class_="headline")


def _section(section: Section) -> Element:
    return Element("section", Element("h2", section.title), section.content, id=section.anchor)


def _contents(sections: Sequence[Section]) -> Element | None:
    if len(sections) < _FEWEST_SECTIONS_FOR_CONTENTS:
        return None
    links = [Element("a", section.title, href=f"#{section.anchor}") for section in sections]
    return Element("nav", links, aria_label=tr("Contents"))
