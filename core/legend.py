"""Class keys, names and colours."""

from __future__ import annotations

import colorsys
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from .class_colors import with_suited_colors

# Okabe and Ito's colours, then some of Paul Tol's: all can be told apart with colour blindness.
_PALETTE = (
    "#009e73", "#e69f00", "#0072b2", "#d55e00", "#56b4e9", "#cc79a7",
    "#f0e442", "#332288", "#999933", "#882255", "#88ccaa", "#777777",
)  # fmt: skip
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,20})(?:[.,]0{0,2}|[.,]0{4,})?|([+-]?0|[+-]?[0-9]{1,20})\.000")
_AS_ASCII = str.maketrans("０１２３４５６７８９－\N{MINUS SIGN}", "0123456789--")
_CODE = re.compile(r"-?[0-9]{1,20}")
ANY_CLASS = "*"
# How a form's list of choices spells a blank. QGIS stores NULL for it, but QField stores this text.
NO_VALUE = "{2839923C-8B7D-419E-B84B-CA2FE9B80EC7}"


def class_key(value: object) -> str:
    """The one spelling of a code or label: 2, 2.0, "02" and " 2 " all give "2". Missing gives ""."""
    if value is None or value != value or value == NO_VALUE:
        return ""
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    text = " ".join(unicodedata.normalize("NFC", str(value)).split())
    whole = _WHOLE_NUMBER.fullmatch(text.translate(_AS_ASCII))
    return str(int(whole[1] or whole[2])) if whole else text


def is_code(key: str) -> bool:
    return _CODE.fullmatch(key) is not None


def ordered(keys: Iterable[str]) -> tuple[str, ...]:
    """Distinct keys: codes by value, then names in the order met."""
    return tuple(sorted(dict.fromkeys(keys), key=lambda key: (0, int(key)) if is_code(key) else (1, 0)))


def default_color(position: int) -> str:
    if position < len(_PALETTE):
        return _PALETTE[position]
    golden_turn = 0.618034
    channels = colorsys.hls_to_rgb(position * golden_turn % 1, 0.38 + 0.14 * (position % 3), 0.55)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)


@dataclass(frozen=True)
class Legend:
    """What is known of the classes, by key. Colours are `#rrggbb`."""

    names: Mapping[str, str] = field(default_factory=dict)
    colors: Mapping[str, str] = field(default_factory=dict)
    groups: Mapping[str, str] = field(default_factory=dict)
    # Only a legend table says which classes exist. A style often lists values that no pixel has.
    declared: tuple[str, ...] = ()

    def name(self, key: str) -> str:
        return self.names.get(key) or key

    def color(self, key: str) -> str:
        return self.colors.get(key) or _PALETTE[-1]

    def group(self, key: str) -> str:
        return self.groups.get(key, key)

    def over(self, fallback: Legend) -> Legend:
        """This legend, with its gaps filled from another."""
        return Legend(
            {**fallback.names, **self.names},
            {**fallback.colors, **self.colors},
            {**fallback.groups, **self.groups},
            self.declared or fallback.declared,
        )

    def completed(self, keys: Iterable[str]) -> Legend:
        """A legend of exactly these classes, each with a name and a colour."""
        listed = tuple(keys)
        usual = {key: default_color(index) for index, key in enumerate(listed)}
        names = {key: self.name(key) for key in listed if not self.colors.get(key)}
        suited = with_suited_colors(usual, names, {self.colors.get(key, "").lower() for key in listed})
        colors = {key: self.colors.get(key) or suited[key] for key in listed}
        return Legend({key: self.name(key) for key in listed}, colors, declared=listed)

    def merged(self) -> Legend:
        """The legend of the groups. A group takes its first member's colour."""
        members: dict[str, list[str]] = {}
        for key in ordered([*self.declared, *self.names, *self.colors]):
            members.setdefault(self.group(key), []).append(key)
        names, colors = {}, {}
        for group, keys in members.items():
            if is_code(group) or group not in self.groups.values():
                named = [self.names[key] for key in keys if key in self.names]
                if 0 < len(named) <= 3:
                    names[group] = " + ".join(named)
            if keys[0] in self.colors:
                colors[group] = self.colors[keys[0]]
        return Legend(names, colors, declared=ordered(map(self.group, self.declared)))
