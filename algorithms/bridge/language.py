"""Messages in QGIS's language."""

from __future__ import annotations

from functools import cache

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QLocale, QTranslator

from ...core.messages import ENGLISH, Language, Message
from .about import ROOT

CATALOGUES = {"es": "es", "fr": "fr", "pt": "pt_BR", "ru": "ru", "zh": "zh_CN"}
CONTEXT = "MapAssay"


@cache
def interface_language() -> Language:
    """QGIS changes its language only on starting."""
    return language_of(QgsApplication.locale())


def language_of(locale: str) -> Language:
    """The translator is our own and not the application's, so there is nothing to remove on unloading."""
    code, translator = CATALOGUES.get(locale[:2].lower(), ""), QTranslator()
    if not code or not translator.load(str(ROOT / "i18n" / f"mapassay_{code}.qm")):
        return ENGLISH

    @cache
    def translate(template: str) -> str:
        return str(translator.translate(CONTEXT.encode(), template.encode()) or template)

    numbers = QLocale(code)
    return Language(code, translate, numbers.decimalPoint(), numbers.groupSeparator())


def say(message: Message | str) -> str:
    return interface_language().text(message)
