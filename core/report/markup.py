"""A tree of HTML and SVG elements. Only elements become markup: every text is escaped on rendering."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from html import escape
from typing import Union

from ..messages import Language, Message, fields_of

Text = Union[str, Message]
# None renders as nothing, so that optional parts can stand in line. A message's values may be elements.
Content = Union[Text, "Element", Sequence["Content"], None]
Attribute = Union[Text, float, None]

_VOID_TAGS = frozenset({"meta", "col", "img"})
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_COLOR = re.compile(r"#[0-9a-fA-F]{6}")
_GREY = "#777777"


class Element:
    """`class_` is written as `class` and `aria_label` as `aria-label`. None omits an attribute."""

    def __init__(self, tag: str, /, *children: Content, **attributes: Attribute) -> None:
        self.tag = tag
        self.children = children
        self.attributes: Mapping[str, Attribute] = attributes


def safe_color(color: str) -> str:
    """Colours come from users' files and go into styles, where escaping is no protection."""
    return color if _COLOR.fullmatch(color) else _GREY


def writable(text: str) -> str:
    """Replace what UTF-8 or XML cannot hold, such as the stray bytes of a badly encoded name."""
    return _UNWRITABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def render(content: Content, language: Language) -> str:
    return writable(_markup(content, language))


def _markup(content: Content, language: Language) -> str:
    if isinstance(content, Element):
        return _element(content, language)
    if isinstance(content, Message):
        return _message(content, language)
    if isinstance(content, str):
        return escape(content, quote=False)
    return "".join([_markup(part, language) for part in content or ()])


def _element(element: Element, language: Language) -> str:
    start = element.tag
    for name, value in element.attributes.items():
        if value is not None:
            text = language.text(value) if isinstance(value, (str, Message)) else f"{value:.5g}"
            start += f' {name.rstrip("_").replace("_", "-")}="{escape(text)}"'
    if element.tag in _VOID_TAGS:
        return f"<{start}/>"
    return f"<{start}>{_markup(element.children, language)}</{element.tag}>"


def _message(message: Message, language: Language) -> str:
    if Element not in map(type, message.values.values()):
        return escape(language.text(message), quote=False)
    parts: list[Content] = []
    for literal, name, spec in fields_of(language.translate(message.template)):
        parts.append(literal)
        if name:
            value = message.values[name]
            parts.append(value if isinstance(value, Element) else language.format_field(value, spec))
    return _markup(parts, language)
