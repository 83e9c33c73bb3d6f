"""Labels are the one thing that cannot be recomputed, so no output replaces them."""

from __future__ import annotations

from qgis.core import QgsFeatureRequest, QgsVectorLayer

from ...core.errors import OutputError
from ...core.legend import class_key
from ...core.messages import tr
from ...core.results.sample import REFERENCE
from . import compat
from .destinations import Destination


def refuse_to_replace_labels(destination: Destination) -> None:
    if destination.path is None or not destination.path.is_file():
        return
    address = (
        f"{destination.path}|layername={destination.layer_name}"
        if destination.is_geopackage
        else destination.path
    )
    layer = QgsVectorLayer(str(address), "", "ogr", QgsVectorLayer.LayerOptions(False))
    column = layer.fields().lookupField(REFERENCE) if layer.isValid() else -1
    # The error matrix and the errors layer have a column of that name too, but hold nothing original.
    if column < 0 or any(layer.fields().lookupField(name) >= 0 for name in ("share_se", "left_out")):
        return
    features = layer.getFeatures(QgsFeatureRequest().setSubsetOfAttributes([column]))
    labels = sum(map(bool, map(class_key, compat.without_nulls([feature[column] for feature in features]))))
    if labels:
        raise OutputError(
            tr(
                "'{path}' holds labels ({count:,}) that would be lost if it were overwritten. Choose "
                "another file, or delete that one yourself.",
                path=str(destination.path),
                count=labels,
            )
        )
