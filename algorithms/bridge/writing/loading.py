"""What happens to an output when Processing loads it into the project, in QGIS's main thread."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from qgis.core import (
    QgsDataProvider,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
)
from qgis.PyQt.QtCore import QTimer

from ..reading.forms import holds_design, is_form, name_of
from ..reading.inputs import Inputs
from .styles import Style

# QGIS drops a post-processor silently once Python has no reference to it.
_waiting: list[QgsProcessingLayerPostProcessorInterface] = []


class WrittenLayer(NamedTuple):
    address: str
    style: Style | None
    path: Path | None  # None if QGIS wrote it, and has itself arranged to load it
    replaces_file: bool
    loading: QgsProcessingContext.LayerDetails | None


class _Finisher(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: Style | None, replaced: Path | None) -> None:
        super().__init__()
        self._style, self._replaced = style, replaced

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        if self._replaced is not None and context.project() is not None:
            _reopen_layers(self._replaced, context.project())
        if self._style is not None:
            self._style(layer)
            layer.triggerRepaint()
        if is_form(layer) and context.project() is not None:
            layer.setName(name_of(layer))
            # A model may not have loaded its other results yet.
            QTimer.singleShot(0, partial(_hide_samples, context.project()))
        elif holds_design(layer) and context.project() is not None:
            QTimer.singleShot(0, partial(_bring_to_top, layer.id(), context.project()))
        self._style = self._replaced = None


def _bring_to_top(layer_id: str, project: QgsProject) -> None:
    """Processing may load a sample's strata over it."""
    if (node := project.layerTreeRoot().findLayer(layer_id)) is not None:
        group = node.parent()
        group.insertChildNode(0, node.clone())
        group.removeChildNode(node)


def _hide_samples(project: QgsProject) -> None:
    """A sample's colours are the map's classes, which would give the answers away."""
    for node in project.layerTreeRoot().findLayers():
        if holds_design(node.layer()) and not is_form(node.layer()):
            node.setItemVisibilityChecked(False)


def loading_details(inputs: Inputs, name: str) -> QgsProcessingContext.LayerDetails | None:
    value = inputs.parameters[name]
    if not isinstance(value, QgsProcessingOutputLayerDefinition) or value.destinationProject is None:
        return None
    title = value.destinationName or inputs.algorithm.parameterDefinition(name).description()
    return QgsProcessingContext.LayerDetails(title, value.destinationProject, name)


def hand_over(layers: Iterable[WrittenLayer], context: QgsProcessingContext) -> None:
    for address, style, path, replaces_file, loading in layers:
        if path is None:
            layer = QgsProcessingUtils.mapLayerFromString(address, context, False)
            if layer is not None and style is not None:
                style(layer)
        elif loading is not None:
            context.addLayerToLoadOnCompletion(address, loading)
        # Processing ignores the style saved in a file, and reuses a layer that shows the file as it was.
        if context.willLoadLayerOnCompletion(address):
            _waiting.append(_Finisher(style, path if replaces_file else None))
            context.layerToLoadOnCompletionDetails(address).setPostProcessor(_waiting[-1])


def _reopen_layers(path: Path, project: QgsProject) -> None:
    for layer in project.mapLayers().values():
        if Path(layer.source().split("|")[0]) == path and not layer.isEditable():
            options = QgsDataProvider.ProviderOptions()
            layer.setDataSource(layer.source(), layer.name(), layer.providerType(), options)
            layer.triggerRepaint()
