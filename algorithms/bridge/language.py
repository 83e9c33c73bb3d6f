"""Messages in QGIS's language."""

from __future__ import annotations

from qgis.PyQt.QtCore import QCoreApplication

from ...core.messages import Language, Message


def interface_language() -> Language:
    return Language(translate=lambda template: QCoreApplication.translate("MapAssay", template))


def say(message: Message | str) -> str:
    return interface_language().text(message)
