"""What a job needs of loaded layers, taken on the main thread. The user may change them while it runs."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from qgis.core import QgsProcessingFeatureSource, QgsRasterLayer, QgsVectorLayer

from ....core.errors import InputError
from ....core.messages import Problem
from ....core.privacy import without_addresses
from .escaped_paths import openable
from .layer_state import TableFile, cut_warnings, edit_warnings, is_partial, table_file
from .rasters import styled_file
from .sources import loaded_layer, public_source

if TYPE_CHECKING:
    from .inputs import Inputs

Fact = TypeVar("Fact")
Reader = Callable[["Inputs", str], Any]
LAYER_TYPES = ("raster", "source", "vector", "multilayer")


class OpenSource(NamedTuple):
    source: QgsProcessingFeatureSource
    cuts: tuple[Problem, ...]
    edits: tuple[Problem, ...]
    stored: tuple[str, str] | None  # the provider and address of a loaded layer


def take_loaded_layers(inputs: Inputs, readers: Iterable[Reader]) -> None:
    """Rasters give way to copies of our own. Of vector layers, what the readers find is kept for `ask`."""
    for definition in inputs.algorithm.parameterDefinitions():
        name = definition.name()
        if definition.type() not in LAYER_TYPES:
            continue
        values = list(inputs.values(name))
        for index, value in enumerate(values):
            layer = loaded_layer(value, inputs.context)
            if isinstance(layer, QgsVectorLayer):
                for read in (shown_source, plain_table, open_source, *readers):
                    inputs.taken[read, name, value] = read(_only(inputs, name, value), name)
            elif isinstance(layer, QgsRasterLayer) and layer.providerType() == "gdal" and layer.isValid():
                # A model or qgis_process has opened the file without the style beside it.
                store = inputs.context.temporaryLayerStore()
                is_bare = store.mapLayer(layer.id()) is not None
                values[index] = (styled_file(layer.source()) or layer) if is_bare else _own_copy(layer)
                values[index].setParent(store)  # a layer left to Python may outlive QGIS, and crash it
                inputs.parameters[name] = values if isinstance(inputs.value(name), list) else values[0]


def ask(read: Callable[[Inputs, str], Fact], inputs: Inputs, name: str, value: Any = None) -> Fact:
    """What was taken from a loaded layer. A file is read now. `value` is one of a parameter's several."""
    value = inputs.value(name) if value is None else value
    if (read, name, value) in inputs.taken:
        found: Fact = inputs.taken[read, name, value]
        return found
    return read(_only(inputs, name, value), name)


def shown_source(inputs: Inputs, name: str) -> str:
    return public_source(inputs.value(name), inputs.context)


def plain_table(inputs: Inputs, name: str) -> TableFile | None:
    value = inputs.value(name)
    layer = loaded_layer(value, inputs.context)
    return None if is_partial(inputs.parameters[name], value, layer) else table_file(value, layer)


def open_source(inputs: Inputs, name: str) -> OpenSource:
    value, parameter = inputs.value(name), inputs.parameters[name]
    layer = loaded_layer(value, inputs.context)
    source = inputs.algorithm.parameterAsSource({name: openable(parameter)}, name, inputs.context)
    if source is None:
        raise InputError(
            "layer_cannot_open",
            "{name} cannot be opened as a layer or table: {value}",
            name=name,
            value=str(value),
        )
    title = without_addresses(source.sourceName())
    return OpenSource(
        source,
        tuple(cut_warnings(title, is_partial(parameter, value, layer), layer)),
        tuple(edit_warnings(title, layer)),
        None if layer is None else (layer.providerType(), layer.source()),
    )


def _only(inputs: Inputs, name: str, value: Any) -> Inputs:
    if not isinstance(inputs.value(name), list):
        return inputs
    single = copy(inputs)
    single.parameters = {**inputs.parameters, name: value}
    return single


def _own_copy(layer: QgsRasterLayer) -> QgsRasterLayer:
    """A clone alone would lack the user's choice of nodata."""
    clone = layer.clone()
    theirs, ours = layer.dataProvider(), clone.dataProvider()
    for band in range(1, clone.bandCount() + 1):
        ours.setUserNoDataValue(band, theirs.userNoDataValues(band))
        ours.setUseSourceNoDataValue(band, theirs.useSourceNoDataValue(band))
    return clone
