"""Where a parameter's layer really is."""

from __future__ import annotations

import os
from typing import Any

from qgis.core import (
    QgsDataSourceUri,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProperty,
)


def is_plain_file(value: object) -> bool:
    return isinstance(value, str) and os.path.isfile(value)  # noqa: PTH113 - Path.is_file raises on long text


def plain_value(value: Any, context: QgsProcessingContext) -> Any:
    """A parameter's value without the wrappers that dialogs and models put round it."""
    if isinstance(value, QgsProcessingFeatureSourceDefinition):
        value = value.source
    elif isinstance(value, QgsProcessingOutputLayerDefinition):
        value = value.sink
    if isinstance(value, QgsProperty):
        value = value.value(context.expressionContext())[0]
    return None if hasattr(value, "isNull") and value.isNull() else value


def loaded_layer(value: Any, context: QgsProcessingContext) -> QgsMapLayer | None:
    """The layer if it is in the project or comes from an earlier step. No file is opened."""
    value = plain_value(value, context)
    if isinstance(value, str):
        return QgsProcessingUtils.mapLayerFromString(value, context, False)
    return value if isinstance(value, QgsMapLayer) else None


def provider_and_address(value: Any, context: QgsProcessingContext) -> tuple[str, str]:
    layer = loaded_layer(value, context)
    return ("ogr", str(value)) if layer is None else (layer.providerType(), layer.source())


def public_source(value: Any, context: QgsProcessingContext) -> str:
    """A path or address to show in a report, with no password."""
    layer = loaded_layer(value, context)
    if layer is None:
        return str(QgsDataSourceUri.removePassword(str(plain_value(value, context))))
    return str(layer.name() if layer.providerType() == "memory" else layer.publicSource())
