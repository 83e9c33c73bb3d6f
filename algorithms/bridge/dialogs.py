"""Our phrases and our help in Processing's own dialogs."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingAlgorithm, QgsProcessingParameterDefinition
from qgis.gui import (
    QgsGui,
    QgsProcessingAlgorithmConfigurationWidget,
    QgsProcessingAlgorithmConfigurationWidgetFactory,
    QgsProcessingModelerParameterWidget,
)
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QDesktopServices, QShowEvent
from qgis.PyQt.QtWidgets import QComboBox, QWidget

from .parameters.choices import shown_as


def dialog_with_phrases(algorithm: QgsProcessingAlgorithm, parent: Any) -> Any:
    """Processing's own dialog. Each entry of a list keeps its word as its value."""
    try:
        from processing.gui.AlgorithmDialog import AlgorithmDialog
    except ImportError:
        return None  # a later QGIS then makes its own, which shows the words
    dialog = AlgorithmDialog(algorithm.create(), parent=parent)
    for name, wrapper in dialog.mainWidget().wrappers.items():
        _show_phrases(algorithm.parameterDefinition(name), wrapper.wrappedWidget())
        if name == "ROWS":  # optional only so that the dialog preselects nothing
            wrapper.wrappedLabel().setText(wrapper.parameterDefinition().description())
    return dialog


def _show_phrases(parameter: QgsProcessingParameterDefinition, box: QWidget) -> None:
    if parameter.type() == "enum" and isinstance(box, QComboBox):
        for index in range(box.count()):
            if (word := box.itemData(index)) in parameter.options():
                box.setItemText(index, shown_as(parameter.name(), word))


class ModelerPhrases(QgsProcessingAlgorithmConfigurationWidgetFactory):
    """The modeler lets a plugin add one widget to its dialog. Ours is empty, and rewords the lists there."""

    def install(self) -> None:
        QgsGui.processingGuiRegistry().addAlgorithmConfigurationWidgetFactory(self)

    def remove(self) -> None:
        QgsGui.processingGuiRegistry().removeAlgorithmConfigurationWidgetFactory(self)

    def canCreateFor(self, algorithm: QgsProcessingAlgorithm) -> bool:
        return algorithm.id().startswith("mapassay:")

    def create(self, algorithm: QgsProcessingAlgorithm) -> QWidget:
        return _Rewording(algorithm.helpUrl())


class _Rewording(QgsProcessingAlgorithmConfigurationWidget):
    def __init__(self, help_address: str) -> None:
        super().__init__()
        self._help_address = help_address

    def configuration(self) -> dict[str, Any]:
        return {}

    def setConfiguration(self, configuration: dict[str, Any]) -> None:
        """A step has nothing to set here."""

    def showEvent(self, event: QShowEvent) -> None:
        for row in self.window().findChildren(QgsProcessingModelerParameterWidget):
            for box in row.findChildren(QComboBox):
                _show_phrases(row.parameterDefinition(), box)
        # The dialog itself would hand our address to the web browser.
        if buttons := getattr(self.window(), "buttonBox", None):
            buttons.helpRequested.disconnect()
            buttons.helpRequested.connect(self._open_help)

    def _open_help(self) -> None:
        QDesktopServices.openUrl(QUrl(self._help_address))
