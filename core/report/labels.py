"""How a class is named wherever it appears."""

from __future__ import annotations

from collections.abc import Iterable

from ..legend import Legend, is_code
from ..messages import first_few, tr
from .markup import Element, Text, safe_color


def class_name(legend: Legend, key: str) -> Text:
    """A bare code among numbers would read as one more number."""
    name = legend.name(key)
    return tr("Class {code}", code=key) if name == key and is_code(key) else name


def name_list(legend: Legend, keys: Iterable[str]) -> list[Text]:
    """The first few names, for a sentence. They are quoted because many hold commas."""
    return first_few(tr("“{name}”", name=class_name(legend, key)) for key in keys)


def swatch(color: str) -> Element:
    return Element("i", class_="swatch", style=f"background:{safe_color(color)}")


def key_entries(legend: Legend) -> list[Element]:
    """Colour and name of each declared class, for the key of a picture."""
    return [Element("span", swatch(legend.color(key)), class_name(legend, key)) for key in legend.declared]


def class_mention(legend: Legend, key: str) -> Element:
    """Colour and name, for use in a sentence."""
    return Element(
        "span", swatch(legend.color(key)), Element("bdi", class_name(legend, key)), class_="mention"
    )


def class_label(legend: Legend, key: str) -> Element:
    """Colour, code and name, for a table or chart. The code tells apart classes of the same name."""
    code = Element("small", key) if is_code(key) and legend.name(key) != key else None
    name = Element("bdi", class_name(legend, key))
    return Element("span", swatch(legend.color(key)), code, name, class_="label")
