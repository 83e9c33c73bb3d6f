"""Where outputs go, checked before any work is done."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessing,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProviderRegistry,
)

from ...core.errors import OutputError
from ...core.messages import tr
from .inputs import Inputs
from .sources import is_plain_file, loaded_layer

_PROVIDER_PREFIX = re.compile(r"\w{2,}:")


@dataclass(frozen=True)
class Destination:
    path: Path | None  # None for a temporary layer or a database, which QGIS writes itself
    table: str = ""  # a layer that the user named inside a GeoPackage

    @property
    def is_geopackage(self) -> bool:
        return self.path is not None and self.path.suffix.lower() == ".gpkg"

    @property
    def layer_name(self) -> str:
        return self.table or (self.path.stem if self.path else "")


def find_destinations(inputs: Inputs) -> dict[str, Destination]:
    definitions = inputs.algorithm.parameterDefinitions()
    destinations = {
        definition.name(): _destination(inputs, definition)
        for definition in definitions
        if definition.isDestination() and inputs.given(definition.name())
    }
    used = [
        (definition.name(), place)
        for definition in definitions
        if definition.type() in ("raster", "source", "vector", "multilayer", "file")
        for place in _places(inputs, definition.name())
    ]
    for name, destination in destinations.items():
        if destination.path is None:
            continue
        for other, place in used:
            if _collide(destination, place):
                raise OutputError(
                    tr(
                        "{name} would overwrite '{path}', which is also {other}. Choose another file.",
                        name=name,
                        path=str(destination.path),
                        other=other,
                    )
                )
        used.append((name, destination))
    return destinations


def _destination(inputs: Inputs, definition: QgsProcessingParameterDefinition) -> Destination:
    name = definition.name()
    value, raw = str(inputs.value(name)), inputs.parameters[name]
    if definition.type() == "sink":
        if isinstance(raw, QgsProcessingOutputLayerDefinition) and raw.useRemapping():
            return Destination(None)
        if value.startswith("ogr:"):
            address = QgsDataSourceUri(value[4:])
            return Destination(Path(address.database() or value[4:]).absolute(), address.table())
        if value == QgsProcessing.TEMPORARY_OUTPUT or _PROVIDER_PREFIX.match(value):
            return Destination(None)
    text, _, table = inputs.algorithm.parameterAsFileOutput(
        inputs.parameters, name, inputs.context
    ).partition("|layername=")
    path = Path(text).absolute()
    if not path.suffix and definition.type() != "folderDestination":
        path = path.with_name(f"{path.name}.{definition.defaultFileExtension()}")
    return Destination(path, table)


def _places(inputs: Inputs, name: str) -> list[Destination]:
    value = inputs.value(name)
    places = []
    for item in value if isinstance(value, list) else [value] if inputs.given(name) else []:
        layer = loaded_layer(item, inputs.context)
        provider, address = ("ogr", str(item)) if layer is None else (layer.providerType(), layer.source())
        parts = QgsProviderRegistry.instance().decodeUri(provider, address)
        if is_plain_file(parts.get("path")):
            places.append(Destination(Path(parts["path"]), parts.get("layerName") or ""))
    return places


def _collide(output: Destination, other: Destination) -> bool:
    if output.path is None or other.path is None:
        return False
    exist = output.path.exists() and other.path.exists()
    if not (output.path.samefile(other.path) if exist else output.path.resolve() == other.path.resolve()):
        return False
    # Two layers can share a GeoPackage, but only where the output's own name says that this is meant.
    return not (output.is_geopackage and output.table and output.table.lower() != other.layer_name.lower())
