"""The page that every report shares."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from ..messages import Language, Message, tr
from .blocks import Section
from .markup import Element, render
from .provenance import provenance_section
from .run import Run

_STYLE_SHEET = Path(__file__).parents[2] / "resources" / "report.css"
_OFFLINE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_FEWEST_SECTIONS_FOR_CONTENTS = 5


def page(
    title: Message,
    subject: str,
    parts: Iterable[Section | None],
    run: Run,
    language: Language,
    sample_seed: int | None = None,
) -> str:
    """One self-contained HTML document, which ends with the record of its run."""
    sections = [
        *sorted(filter(None, parts), key=lambda part: part.appendix),
        provenance_section(run, sample_seed),
    ]
    head = [
        Element("meta", charset="utf-8"),
        Element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        Element("meta", http_equiv="Content-Security-Policy", content=_OFFLINE_POLICY),
        Element("title", run.title or tr("{subject}: {title}", subject=subject, title=title)),
        Element("style", _STYLE_SHEET.read_text(encoding="utf-8")),
    ]
    header = Element(
        "header",
        Element("p", Element("span", "MapAssay"), Element("span", run.date), class_="masthead"),
        Element("h1", run.title or title),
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


def _section(section: Section) -> Element:
    title, content = section.title, section.content
    if section.appendix:
        title = tr("{subject}: {title}", subject=tr("Appendix"), title=title)
        # The content stands beside the switch, because browsers do not print what a closed one holds.
        switch = Element("details", Element("summary", tr("Show or hide")))
        content = [switch, Element("div", content, class_="folded")]
    return Element("section", Element("h2", title), content, id=section.anchor)


def _contents(sections: Sequence[Section]) -> Element | None:
    if len(sections) < _FEWEST_SECTIONS_FOR_CONTENTS:
        return None
    links = [Element("a", section.title, href=f"#{section.anchor}") for section in sections]
    return Element("nav", links, aria_label=tr("Contents"))
