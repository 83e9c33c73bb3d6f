"""What happens to an output when Processing loads it into the project, in QGIS's main thread."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsDataProvider,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProject,
)

from .styles import Style

# QGIS drops a post-processor silently once Python has no reference to it.
_waiting: list[QgsProcessingLayerPostProcessorInterface] = []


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
        self._style = self._replaced = None


def finish_when_loaded(
    address: str, style: Style | None, replaced: Path | None, context: QgsProcessingContext
) -> None:
    """Processing ignores the style saved in a file, and reuses a layer that shows the file as it was."""
    if context.willLoadLayerOnCompletion(address):
        _waiting.append(_Finisher(style, replaced))
        context.layerToLoadOnCompletionDetails(address).setPostProcessor(_waiting[-1])


def _reopen_layers(path: Path, project: QgsProject) -> None:
    for layer in project.mapLayers().values():
        if Path(layer.source().split("|")[0]) == path and not layer.isEditable():
            options = QgsDataProvider.ProviderOptions()
            layer.setDataSource(layer.source(), layer.name(), layer.providerType(), options)
            layer.triggerRepaint()
