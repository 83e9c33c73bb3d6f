"""Whether a layer is just its file, or differs from it by a selection, a filter or edits."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from qgis.core import QgsMapLayer, QgsProcessingFeatureSourceDefinition, QgsProviderRegistry, QgsVectorLayer

from ....core.errors import InputError
from ....core.geodata.bindings import gdal
from ....core.geodata.gdal_calls import GdalError, checked, required
from ....core.messages import Problem
from ....core.tables.files import SPREADSHEET_SUFFIXES, TEXT_SUFFIXES, read_table
from .sources import is_plain_file

# With these the user has told QGIS how to read the text, and its reading rules.
_OWN_READING = {"useHeader", "skipLines", "decimalPoint", "quote", "escape"}


class TableFile(NamedTuple):
    path: str
    encoding: str  # empty unless the layer has its own
    sheet: str | int


def is_partial(parameter: Any, address: Any, layer: QgsMapLayer | None) -> bool:
    if isinstance(parameter, QgsProcessingFeatureSourceDefinition) and (
        parameter.selectedFeaturesOnly
        or parameter.featureLimit >= 0
        or getattr(parameter, "filterExpression", "")
    ):
        return True
    if isinstance(layer, QgsVectorLayer):
        return bool(layer.subsetString())
    return re.search("[|?&]subset=", str(address)) is not None


def table_file(address: Any, layer: QgsMapLayer | None) -> TableFile | None:
    """None unless the parameter is nothing more than a text file or a spreadsheet."""
    if not isinstance(layer, QgsVectorLayer):
        return _file("ogr", str(address), "")
    own_fields = layer.fields().count() == layer.dataProvider().fields().count()
    return None if layer.isSpatial() or layer.isModified() or not own_fields else _file_of(layer)


def cut_warnings(name: str, partial: bool, layer: QgsMapLayer | None) -> Iterator[Problem]:
    if partial:
        yield Problem(
            "partial_layer",
            "Only the selected or filtered features of '{name}' were used. If it is a sample, the "
            "figures are right only if those features are the whole design.",
            name=name,
        )
    elif isinstance(layer, QgsVectorLayer) and (lost := _discarded_rows(layer)) > 0:
        yield Problem(
            "rows_not_loaded",
            "Rows of '{name}' that QGIS could not load, and that were not used: {count:,}. Check their "
            "coordinates in the file.",
            name=name,
            count=lost,
        )


def edit_warnings(name: str, layer: QgsMapLayer | None) -> Iterator[Problem]:
    if isinstance(layer, QgsVectorLayer) and layer.isModified():
        yield Problem(
            "unsaved_edits",
            "'{name}' was read with its unsaved edits. Save them, or the run cannot be repeated.",
            name=name,
        )


def file_falls_short(provider: str, address: str) -> bool:
    """A layer's own count is stale once its file has been written again, and a database's is an estimate."""
    if provider != "ogr":
        return False
    parts = QgsProviderRegistry.instance().decodeUri("ogr", address)
    path = "".join(parts.get(part) or "" for part in ("vsiPrefix", "path", "vsiSuffix"))
    try:
        dataset = required(gdal.OpenEx, path, gdal.OF_VECTOR)
        stored = required(dataset.GetLayer, parts.get("layerName") or parts.get("layerId") or 0)
        return bool(checked(lambda: sum(1 for _ in stored) < stored.GetFeatureCount()))
    except GdalError:
        return True


def _discarded_rows(layer: QgsVectorLayer) -> int:
    """A delimited text layer drops each row whose coordinates it cannot read."""
    file = _file_of(layer, any_reading=True) if layer.providerType() == "delimitedtext" else None
    if file is None:
        return 0
    try:
        return len(read_table(file.path, layer.fields().names(), file.encoding)) - int(layer.featureCount())
    except InputError:
        # Only QGIS can read it, so there is no count to compare with.
        return 0


def _file_of(layer: QgsVectorLayer, any_reading: bool = False) -> TableFile | None:
    provider, address = layer.providerType(), layer.source()
    if provider == "ogr":
        return _file(provider, address, layer.dataProvider().encoding())
    if provider != "delimitedtext":
        return None
    options = dict(parse_qsl(urlsplit(address).query))
    is_usual = options.get("type", "csv") == "csv" and _OWN_READING.isdisjoint(options)
    return _file(provider, address, options.get("encoding", "")) if is_usual or any_reading else None


def _file(provider: str, address: str, encoding: str) -> TableFile | None:
    parts = QgsProviderRegistry.instance().decodeUri(provider, address)
    path = parts.get("path") or ""
    if Path(path).suffix.lower() not in (*TEXT_SUFFIXES, *SPREADSHEET_SUFFIXES) or not is_plain_file(path):
        return None
    sheet = parts.get("layerName") or parts.get("layerId") or 0
    return TableFile(path, "" if encoding in ("UTF-8", "System") else encoding, sheet)
