"""Each step's dialog, filled in from the project and from the step before."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from qgis.core import QgsApplication, QgsProcessingContext, QgsProject, QgsVectorLayer
from qgis.gui import QgsProcessingAlgorithmDialogBase
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QDesktopServices

from ..algorithms.base import Algorithm
from ..algorithms.bridge.new_files import unused_path
from ..core.sample.fields import SEED

_ENTRY = "mapassay", "start"
_STEP = "mapassay_step"
# What describes the map, and so holds for all steps.
_OF_THE_MAP = ("MAP", "BAND", "IGNORE", "LEGEND")
_FILES = {
    "designsample": {"OUTPUT": "sample.gpkg", "OUTPUT_STRATA": "strata.tif", "OUTPUT_HTML": "design.html"},
    "estimate": {"OUTPUT_HTML": "report.html"},
    "estimatechange": {"OUTPUT_HTML": "report.html"},
    "estimatequantity": {"OUTPUT_HTML": "report.html"},
}


def seeds_of(layer: QgsVectorLayer) -> set[str]:
    """They tell which design a sample or a form comes from. Units added later have another."""
    return set(map(str, layer.uniqueValues(layer.fields().indexOf(SEED))))


def remembered() -> dict[str, dict[str, Any]]:
    """Parameters by algorithm, or by a design's seed. The project keeps them, as labelling takes days."""
    return dict(json.loads(QgsProject.instance().readEntry(*_ENTRY, "{}")[0]))


def remember(key: str, parameters: Mapping[str, object]) -> None:
    plain = {name: value for name, value in parameters.items() if isinstance(value, (str, int, float, list))}
    QgsProject.instance().writeEntry(*_ENTRY, json.dumps({**remembered(), key: plain}, default=str))


def remember_design(parameters: Mapping[str, object], seed: int) -> None:
    """The next design starts from the same inputs, but gets a seed of its own."""
    inputs = {name: value for name, value in parameters.items() if not name.startswith(("OUTPUT", "SEED"))}
    remember("designsample", inputs)
    # The classes of a sample of changes are not those of either map.
    if not inputs.get("LATER_MAP"):
        remember(str(seed), {name: inputs.get(name) for name in _OF_THE_MAP})


def filled_in(algorithm: str, given: Mapping[str, object]) -> dict[str, object]:
    known = remembered()
    parameters = known.get(algorithm, {})
    if algorithm in ("referenceform", "estimate"):
        for seed in seeds_of(given["SAMPLE"]):
            parameters |= known.get(seed, {})
    files = {name: str(unused_path(file)) for name, file in _FILES.get(algorithm, {}).items()}
    return {**_still_usable(algorithm, parameters), **files, **given}


def _still_usable(algorithm: str, parameters: Mapping[str, object]) -> dict[str, object]:
    """A layer that has left the project would show as its id, and stop the run."""
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    usable: dict[str, object] = {}
    declared = QgsApplication.processingRegistry().algorithmById(f"mapassay:{algorithm}")
    for each in declared.parameterDefinitions():
        value = parameters.get(each.name())
        if isinstance(value, list):
            value = [item for item in value if each.checkValueIsAcceptable([item], context)]
        if value is not None and each.checkValueIsAcceptable(value, context):
            usable[each.name()] = value
    return usable


def open_dialog(algorithm: str, given: Mapping[str, object]) -> None:
    """A second click brings back the dialog that is waiting."""
    import processing

    close_finished_dialogs()
    for dialog in our_dialogs():
        if dialog.property(_STEP) == algorithm and dialog.isVisible():
            dialog.showNormal()
            dialog.raise_()
            dialog.activateWindow()
            return
    dialog = processing.createAlgorithmDialog(f"mapassay:{algorithm}", filled_in(algorithm, given))
    dialog.setProperty(_STEP, algorithm)
    # QGIS would begin the title with the group's number, which is not the step's.
    dialog.setWindowTitle(dialog.algorithm().displayName())
    # Python must not collect it. It deletes itself when it is closed.
    sip.transferto(dialog, dialog)

    def finish(succeeded: bool, results: dict[str, Any]) -> None:
        if succeeded and algorithm == "designsample":
            remember_design(dialog.createProcessingParameters(), results["SEED"])
        elif succeeded and results.get("OUTPUT_HTML"):
            QDesktopServices.openUrl(QUrl.fromLocalFile(results["OUTPUT_HTML"]))

    dialog.algorithmFinished.connect(finish)
    # Its layers and its folder are those of this project.
    QgsProject.instance().cleared.connect(dialog.close)
    dialog.show()


def close_finished_dialogs() -> None:
    for dialog in our_dialogs():
        is_running = dialog.cancelButton().isEnabled()
        if dialog.property(_STEP) and dialog.results() and not is_running:
            dialog.close()


def our_dialogs() -> list[QgsProcessingAlgorithmDialogBase]:
    """Those from the toolbox too. An algorithm's id cannot be asked for once its plugin is unloaded."""
    return [
        window
        for window in QgsApplication.topLevelWidgets()
        if isinstance(window, QgsProcessingAlgorithmDialogBase) and isinstance(window.algorithm(), Algorithm)
    ]
