"""Where outputs go, checked before any work is done."""

from __future__ import annotations

import glob
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessing,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from ....core.errors import OutputError
from ....core.geodata.source import files_behind
from .. import compat
from ..parameters.declare import FOR_LABELLING
from ..reading.inputs import Inputs
from ..reading.sources import is_plain_file, provider_and_address
from .staging import failing_as_output

# Other formats keep their style or CRS in a side file, which two of the same stem would share.
_WITHOUT_SIDE_FILES = {".gpkg", ".csv", ".tsv", ".txt", ".xlsx", ".ods", ".html", ".json", ""}
_PROVIDER_PREFIX = re.compile(r"\w{2,}:")
# GDAL refuses layer names that start so, or the GeoPackage needs them itself.
_UNFIT_START = re.compile(r"\W|gpkg|sqlite_|layer_styles$", re.IGNORECASE)
# QGIS takes this for a placeholder in the query by which it saves or finds a style.
_PLACEHOLDER = re.compile(r"%(?=L?\d)")


@dataclass(frozen=True)
class Destination:
    path: Path | None  # None for a temporary layer or a database, which QGIS writes itself
    table: str = ""  # a layer that the user named inside a GeoPackage
    is_folder: bool = False

    @property
    def is_geopackage(self) -> bool:
        return self.path is not None and self.path.suffix.lower() == ".gpkg"

    @property
    def is_temporary(self) -> bool:
        """Whether QGIS deletes it on closing."""
        folder = Path(QgsProcessingUtils.tempFolder()).resolve()
        return self.path is None or self.path.resolve().is_relative_to(folder)

    @property
    def layer_name(self) -> str:
        name = _PLACEHOLDER.sub("_", self.table or (self.path.stem if self.path else ""))
        return f"layer_{name}" if _UNFIT_START.match(name) else name


def find_destinations(inputs: Inputs) -> dict[str, Destination]:
    destinations = {}
    for definition in inputs.algorithm.destinationParameterDefinitions():
        if inputs.given(definition.name()):
            find = _form_file if definition.metadata().get(FOR_LABELLING) else _destination
            destinations[definition.name()] = find(inputs, definition)
    refuse_collisions(inputs, destinations.items())
    return destinations


def refuse_collisions(inputs: Inputs, destinations: Iterable[tuple[str, Destination]]) -> None:
    """With an input, with each other, or with a layer that is being edited."""
    destinations = list(destinations)
    paths = [destination.path.resolve() for _, destination in destinations if destination.path]
    stems = {path.stem.lower() for path in paths if _has_namesake(path)}
    used = [
        (definition.name(), place)
        for definition in inputs.algorithm.parameterDefinitions()
        if definition.type() in ("raster", "source", "vector", "multilayer", "file")
        for place in _places(inputs, definition, stems)
    ]
    for name, destination in destinations:
        if destination.path is None:
            continue
        with failing_as_output(destination.path):
            if others := [other for other, place in used if _collide(destination, place)]:
                raise OutputError(
                    "output_collision",
                    "{name} would overwrite '{path}', which is also {other} or shares its side files. "
                    "Choose another name.",
                    name=name,
                    path=str(destination.path),
                    other=others[0],
                )
            _refuse_if_being_edited(destination, inputs)
        used.append((name, destination))


def _has_namesake(path: Path) -> bool:
    """Whether a file of this name, with any ending, is there to collide with."""
    with failing_as_output(path):
        return path.exists() or any(path.parent.glob(f"{glob.escape(path.stem)}*"))


def _form_file(inputs: Inputs, definition: QgsProcessingParameterDefinition) -> Destination:
    value = str(inputs.value(definition.name()))
    if value == QgsProcessing.TEMPORARY_OUTPUT or value.startswith("memory:"):
        return Destination(Path(QgsProcessingUtils.generateTempFilename("form.gpkg")))
    destination = _destination(inputs, definition)
    if not destination.is_geopackage:
        raise OutputError(
            "form_needs_geopackage",
            "{name} must be a GeoPackage, as nothing else keeps a form. Give a file name that ends in .gpkg.",
            name=definition.name(),
        )
    return destination


def _destination(inputs: Inputs, definition: QgsProcessingParameterDefinition) -> Destination:
    name = definition.name()
    value, raw = str(inputs.value(name)), inputs.parameters[name]
    is_sink, is_folder = definition.type() == "sink", definition.type() == "folderDestination"
    if is_sink:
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
    if not path.suffix and not is_folder:
        path = path.with_name(f"{path.name}.{definition.defaultFileExtension()}")
    if is_sink and path.suffix.lower() == ".json":
        raise OutputError(
            "json_as_layer",
            "{name} is a layer or table, so end it in .gpkg, .csv or .geojson. For the figures as JSON, give "
            "this file as OUTPUT_JSON.",
            name=name,
        )
    if is_sink and definition.dataType() == compat.ANY_TABLE and path.suffix.lower() == ".shp":
        path = path.with_suffix(".dbf")
    return Destination(path, table, is_folder)


def _refuse_if_being_edited(destination: Destination, inputs: Inputs) -> None:
    """Saving those edits afterwards would attach them to whatever features took the old ones' place."""
    project = inputs.context.project()
    for layer in project.mapLayers().values() if project else ():
        if isinstance(layer, QgsVectorLayer) and layer.isModified():
            place = _place(layer.providerType(), layer.source())
            named = replace(destination, table=destination.layer_name if place and place.table else "")
            if place and _collide(named, place):
                raise OutputError(
                    "output_being_edited",
                    "The layer '{name}' has unsaved edits, and an output would replace its file. Save "
                    "them, and choose another file.",
                    name=layer.name(),
                )


def _place(provider: str, address: str) -> Destination | None:
    parts = QgsProviderRegistry.instance().decodeUri(provider, address)
    path = parts.get("path")
    return Destination(Path(path), parts.get("layerName") or "") if is_plain_file(path) else None


def _places(
    inputs: Inputs, definition: QgsProcessingParameterDefinition, stems: set[str]
) -> list[Destination]:
    """Of a mosaic's sources, which may be thousands, only those with one of these stems."""
    places = []
    for value in inputs.values(definition.name()):
        provider, address = provider_and_address(value, inputs.context)
        if place := _place(provider, address):
            places.append(place)
            is_raster = definition.type() == "raster" or address.lower().endswith(".vrt")
            if stems and is_raster and not place.is_geopackage:
                files = (Path(file).resolve() for file in files_behind(str(place.path)))
                places += [Destination(file) for file in files if file.stem.lower() in stems]
    return places


def _collide(output: Destination, other: Destination) -> bool:
    if output.path is None or other.path is None:
        return False
    same_stem = output.path.resolve().with_suffix("") == other.path.resolve().with_suffix("")
    if same_stem and not {output.path.suffix.lower(), other.path.suffix.lower()} & _WITHOUT_SIDE_FILES:
        return True
    exist = output.path.exists() and other.path.exists()
    if not (output.path.samefile(other.path) if exist else output.path.resolve() == other.path.resolve()):
        return False
    # Two layers can share a GeoPackage, but only where the output's own name says that this is meant.
    is_apart = output.table and output.layer_name.lower() != other.layer_name.lower()
    return not (output.is_geopackage and is_apart)
