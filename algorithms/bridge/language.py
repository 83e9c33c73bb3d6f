"""Messages in QGIS's language."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cache

from qgis.core import QgsApplication, QgsProcessingAlgorithm
from qgis.PyQt.QtCore import QLocale, QTranslator

from ...core.messages import ENGLISH, Language, Message, tr
from .about import ROOT

CATALOGUES = {"es": "es", "fr": "fr", "pt": "pt_BR", "ru": "ru", "zh": "zh_CN"}
CONTEXT = "MapAssay"
# A parameter's name in a template, unless it is part of something to type, such as NAME=value.
_NAME = re.compile(r"(?<![A-Za-z0-9_(])[A-Z][A-Z_]+(?![A-Za-z0-9_=])")
_NAME_AS_VALUE = re.compile(r"(?<![\"'«“])\{(parameter|name)\}(?!=)")


@cache
def interface_language() -> Language:
    """QGIS changes its language only on starting. Its locale knows nothing of the option --lang."""
    application = QgsApplication.instance()
    chosen = application.translation() if isinstance(application, QgsApplication) else ""
    return language_of(chosen or QgsApplication.locale())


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


def say_of(algorithm: QgsProcessingAlgorithm, message: Message) -> str:
    """With each parameter named as the dialog labels it, and then as scripts do. Users' text stays."""
    return with_labels(algorithm, in_values=True).text(message)


def with_labels(algorithm: QgsProcessingAlgorithm, in_values: bool = False) -> Language:
    """For one message or report. `in_values` says that a value called name may be a parameter's name."""
    labels = {each.name(): each.description() for each in algorithm.parameterDefinitions()}
    return _Labelling(**vars(interface_language()), labels=labels, in_values=in_values)


@dataclass(frozen=True)
class _Labelling(Language):
    labels: dict[str, str] = field(default_factory=dict)
    in_values: bool = False

    def template_of(self, message: Message) -> str:
        def given(found: re.Match[str]) -> str:
            value = message.values.get(found[1])
            return value if self.in_values and isinstance(value, str) and value in self.labels else found[0]

        def labelled(found: re.Match[str]) -> str:
            # Only its first mention gets the label.
            label = self.labels.pop(found[0], None)
            return say(tr("“{label}” ({name})", label=label, name=found[0])) if label else found[0]

        return _NAME.sub(labelled, _NAME_AS_VALUE.sub(given, self.translate(message.template)))
