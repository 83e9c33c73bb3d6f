"""How a class is named wherever it appears."""

from __future__ import annotations

from ..legend import Legend, is_code
from ..messages import tr
from .markup import Element, Text, safe_color


def class_name(legend: Legend, key: str) -> Text:
    """A bare code among numbers would read as one more number."""
    name = legend.name(key)
    return tr("Class {code}", code=key) if name == key and is_code(key) else name


def swatch(color: str) -> Element:
    return Element("i", class_="swatch", style=f"background:{safe_color(color)}")


def class_mention(legend: Legend, key: str) -> Element:
    """Colour and name, for use in a sentence."""
    return Element(
        "span", swatch(legend.color(key)), Element("bdi", class_name(legend, key)), class_="mention"
    )


def class_label(legend: Legend, key: str) -> Element:
    """Colour, name and code, for a table or chart. The code tells apart classes of the same name."""
    code = Element("small", key) if is_code(key) and legend.name(key) != key else None
    name = Element("bdi", class_name(legend, key))
    return Element("span", swatch(legend.color(key)), name, code, class_="label")
