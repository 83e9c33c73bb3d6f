"""What a dialog shows for each choice. Scripts and models pass the word, in every language."""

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

from ....core.messages import tr
from ..language import say

# By word, or by parameter and word where the word has several meanings. A number needs no phrase.
PHRASES = {
    "auto": tr("Find out from the input"),
    "stratified": tr("At random within each stratum"),
    "simple": tr("At random over the whole map"),
    "systematic": tr("On a regular grid"),
    "spread": tr("Spread evenly within each stratum"),
    "none": tr("By hand"),
    "overall_accuracy": tr("A margin on the overall accuracy"),
    "simple_random": tr("The same, for a simple random sample"),
    "class_area": tr("A margin on the areas of classes"),
    "fixed_size": tr("The best use of a number of units"),
    "proportional": tr("In proportion to area"),
    "equal": tr("The same in each stratum"),
    "neyman": tr("More where errors are expected"),
    "ha": tr("Hectares"),
    "kha": tr("Thousands of hectares"),
    "Mha": tr("Millions of hectares"),
    "km2": tr("Square kilometres"),
    "m2": tr("Square metres"),
    "acres": tr("Acres"),
    "pixels": tr("Pixels"),
    "class": tr("A class"),
    "number": tr("A number"),
    "unlabelled": tr("Only units with no label"),
    "all": tr("All units"),
    "bounded": tr("Safe for rare classes"),
    "normal": tr("Estimate ± margin"),
    "REFERENCE_CODES map": tr("The map's codes"),
    "groups": tr("The codes of the legend's groups"),
    "common": tr("One slope for all strata"),
    "separate": tr("A slope for each stratum"),
    "map": tr("Each row is a class of the map"),
    "reference": tr("Each row is a class of the reference"),
    "binary": tr("One class against the rest"),
    "multiclass": tr("Several classes"),
    "at_least": tr("At or above the threshold"),
    "above": tr("Above the threshold"),
    "below": tr("Below the threshold"),
    "at_most": tr("At or below the threshold"),
    "tiles": tr("Single tiles"),
    "events": tr("All the tiles of an event together"),
}


def shown_as(parameter: str, word: str) -> str:
    """With the word, since the help and the messages use it."""
    phrase = PHRASES.get(f"{parameter} {word}") or PHRASES.get(word)
    return f"{say(phrase)} ({word})" if phrase else word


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
