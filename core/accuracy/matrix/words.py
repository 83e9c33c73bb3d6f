"""The words that people write round an error matrix, in English, Spanish, French, Portuguese, Russian and
Chinese.
"""

from __future__ import annotations

import re

from ...tables.table import is_total

MAP = "map"
REFERENCE = "reference"
OPPOSITE = {MAP: REFERENCE, REFERENCE: MAP}

_SIDES = {
    MAP: r"map|mapped|mapa|carte|pred|pr[eé]di(ct|cc|ç|t|ch)\w*|previst[oa]s?|class?ifi\w+|карта|карты|карте"
    r"|классифи\w+|прогноз|предсказ\w+|地图|分类|预测",
    REFERENCE: r"ref|r[eé]f[eé]r[eê]nc\w+|truth|true|actual|observ\w+|verdade?|vérité|real|réel(le)?"
    r"|эталон\w*|истин\w+|факт\w*|参考|真实|实际",
}
_ROWS = r"rows?|filas?|lignes?|linhas?|строк\w*|行|↓"
_COLUMNS = r"col(umn|umna|onne|una)?s?|столб\w+|列|→"
_FILLERS = (
    r"the|of|in|are|is|as|de|del|do|da|du|la|en|по|y|s|class(es|e)?|clases?|classe?s?|labels?|data|datos"
    r"|dados|données|ground|terrain|terreno|campo|values?|класс\w?|данные|数据|类别|结果|值"
)
_MEASURES = (
    r"accurac(y|ies)|acc|pr[eé]cisi[oó]n|precisão|exactitude?|exatidão|acurácia|точность|errors?|errores"
    r"|erreurs?|erros?|ошибк[аи]|omm?iss?i[oó]n|omissão|comm?iss?i[oó]n|comissão|kappa|каппа|recall|f1|iou"
    r"|users?|producers?|usu[aá]rio|produc?tor|utilisateur|producteur|пользователя|производителя|overall"
    r"|reliability|support|[upo]a|[oc]e|[uopa]|wi?|weights?|area|área|superficie|площадь|pixels"
    r"|hect[aá]rea?s|subtotal(s|es)?|codes?|c[oó]digo|код"
    r"|(用户|生产者|制图|总体)?精度|(漏分|错分)?误差|面积"
)
_COUNTS = r"n|counts?|fr[eé](q|[qc]u[eê]nc(e|y|ia))|units|pixels(um)?|amount|effectif|количество|数量"
_MEASURE_FILLERS = rf"{_FILLERS}|d|l|map|mapped|ha|score|global|globale|общая|пропуска|coefficient|index"


def is_summary(label: str) -> bool:
    """Whether this heads totals, accuracies or areas, like "User's accuracy (%)"."""
    telling = [word for word in _words(label) if not re.fullmatch(_MEASURE_FILLERS, word)]
    has_word = any(len(word) > 1 for word in telling)  # a lone letter is more likely a class
    return is_total(label) or label == "%" or (has_word and all(re.fullmatch(_MEASURES, w) for w in telling))


def is_count(label: str) -> bool:
    """Whether this heads the counts in a list of pairs."""
    return re.fullmatch(_COUNTS, label.strip().casefold()) is not None


def side_named(text: str) -> str | None:
    """MAP for "Classified data" and REFERENCE for "Ground truth", but None for "Errors of the map"."""
    for side, names in _SIDES.items():
        words = [word for word in _words(text) if not re.fullmatch(f"{_FILLERS}|{_ROWS}|{_COLUMNS}", word)]
        if words and all(re.fullmatch(f"({names})+({_FILLERS})?", word) for word in words):
            return side
    return None


def rows_stated(text: str) -> str | None:
    """The side that is in the rows, if the text says so outright: "Rows: map", "Reference →"."""
    for part in _parts(text):
        words, side = _words(part), side_named(part)
        in_rows, in_columns = (any(re.fullmatch(axis, word) for word in words) for axis in (_ROWS, _COLUMNS))
        if side and in_rows != in_columns:
            return side if in_rows else OPPOSITE[side]
    return None


def rows_of_corner(text: str) -> str | None:
    """A corner cell names the rows first: "map/reference"."""
    sides = [side_named(part) for part in _parts(text)]
    if len(sides) == 2 and sides[0] != sides[1]:
        return sides[0] or OPPOSITE.get(sides[1] or "")
    return side_named(text)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+|[↓→]", text.casefold())


def _parts(text: str) -> list[str]:
    return [part for part in re.split(r"[/\\|;,.\n]|\bvs\b|(?<=[↓→])\s", text) if part.strip()]
