"""Each step's dialog, filled in from the project and from the step before."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any

from qgis.core import QgsMapLayer, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QDesktopServices

from ..algorithms.bridge.new_files import unused_path
from ..algorithms.bridge.reading.forms import holds_design, is_form

_ENTRY = "mapassay", "start"
# What describes the map, and so holds for all steps.
_OF_THE_MAP = ("MAP", "BAND", "IGNORE", "LEGEND")
_FILES = {
    "designsample": {"OUTPUT": "sample.gpkg", "OUTPUT_STRATA": "strata.tif", "OUTPUT_HTML": "design.html"},
    "estimate": {"OUTPUT_HTML": "report.html"},
    "estimatechange": {"OUTPUT_HTML": "report.html"},
    "estimatequantity": {"OUTPUT_HTML": "report.html"},
}


def sample_layer() -> QgsVectorLayer | None:
    return _topmost(lambda layer: holds_design(layer) and not is_form(layer))


def form_layer() -> QgsVectorLayer | None:
    return _topmost(is_form)


def _topmost(fits: Callable[[QgsMapLayer], bool]) -> QgsVectorLayer | None:
    return next(filter(fits, QgsProject.instance().layerTreeRoot().layerOrder()), None)


def remembered() -> dict[str, dict[str, Any]]:
    """Parameters by algorithm. They are saved with the project, as labelling takes days."""
    return dict(json.loads(QgsProject.instance().readEntry(*_ENTRY, "{}")[0]))


def remember(algorithm: str, parameters: Mapping[str, object]) -> None:
    plain = {name: value for name, value in parameters.items() if isinstance(value, (str, int, float, list))}
    QgsProject.instance().writeEntry(*_ENTRY, json.dumps({**remembered(), algorithm: plain}, default=str))


def filled_in(algorithm: str, given: Mapping[str, object]) -> dict[str, object]:
    known = remembered()
    design = known.get("designsample", {})
    parameters = known.get(algorithm, {})
    # The classes of a sample of changes are not those of either map.
    if algorithm in ("referenceform", "estimate") and not design.get("LATER_MAP"):
        parameters |= {name: design[name] for name in _OF_THE_MAP if name in design}
    files = {name: str(unused_path(file)) for name, file in _FILES.get(algorithm, {}).items()}
    return {**parameters, **files, **given}


def open_dialog(algorithm: str, given: Mapping[str, object]) -> None:
    import processing

    dialog = processing.createAlgorithmDialog(f"mapassay:{algorithm}", filled_in(algorithm, given))

    def finish(succeeded: bool, results: dict[str, Any]) -> None:
        if succeeded and algorithm == "designsample":
            remember(algorithm, _inputs_of(dialog))
        elif succeeded and results.get("OUTPUT_HTML"):
            QDesktopServices.openUrl(QUrl.fromLocalFile(results["OUTPUT_HTML"]))

    dialog.algorithmFinished.connect(finish)
    # Shown first, as the toolbox does, so that it blocks neither the map nor the manual.
    dialog.show()
    dialog.exec()


def _inputs_of(dialog: Any) -> dict[str, object]:
    chosen = dialog.createProcessingParameters()
    return {name: value for name, value in chosen.items() if not name.startswith("OUTPUT")}
