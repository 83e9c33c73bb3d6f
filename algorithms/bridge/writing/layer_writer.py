"""Columns of plain values as features, in a sink or a file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsPoint,
    QgsVectorFileWriter,
    QgsVectorLayer,
)

from ....core.errors import OutputError
from ....core.geodata.lookup import Points
from ....core.geodata.vectors.shapes import Shapes
from ....core.progress import Progress
from ....core.tables.table import defused
from .. import compat
from .destinations import Destination
from .staging import cannot_write, connect, failing_as_output

_FEATURES_AT_ONCE = 2_000
_SHAPEFILE_TEXT_BYTES = 254


@dataclass(frozen=True)
class LayerData:
    columns: Mapping[str, tuple[type | QgsField, Sequence[Any]]]
    geometry: Points | Shapes | None = None
    style: Callable[[QgsVectorLayer], None] | None = None
    add_tables: Callable[[Path, str], None] | None = None  # to its GeoPackage, given the layer's name
    fields: QgsFields = field(init=False, default_factory=QgsFields)

    def __post_init__(self) -> None:
        for name, (kind, _) in self.columns.items():
            self.fields.append(_field(name, kind))

    @property
    def wkb_type(self) -> Any:
        if self.geometry is None:
            return compat.NO_GEOMETRY
        return compat.POINT if isinstance(self.geometry, Points) else compat.MULTIPOLYGON

    @property
    def crs(self) -> QgsCoordinateReferenceSystem:
        return QgsCoordinateReferenceSystem.fromWkt(self.geometry.crs if self.geometry else "")


def _field(name: str, kind: type | QgsField) -> QgsField:
    if isinstance(kind, type):
        return compat.new_field(name, kind)
    renamed = QgsField(kind)
    renamed.setName(name)
    # QGIS warns of each one that the output's format cannot keep.
    renamed.setAlias("")
    renamed.setComment("")
    return renamed


def fill(sink: QgsFeatureSink, data: LayerData, target: str, progress: Progress) -> None:
    for batch in _batches(data):
        progress.check()
        if not sink.addFeatures(batch, QgsFeatureSink.Flag.FastInsert):
            raise cannot_write(target, sink.lastError())
    if not sink.flushBuffer():
        raise cannot_write(target, sink.lastError())


def write_file(data: LayerData, staged: Path, destination: Destination, progress: Progress) -> None:
    options = QgsVectorFileWriter.SaveVectorOptions()
    # A .dbf is written as a Shapefile with no shapes.
    written = staged.with_suffix(".shp") if staged.suffix.lower() == ".dbf" else staged
    options.driverName = QgsVectorFileWriter.driverForExtension(written.suffix.lower())
    if not options.driverName:
        raise OutputError(
            "unknown_layer_format",
            "'{path}' has no known layer format. End it in .gpkg or .csv.",
            path=str(destination.path),
        )
    options.fileEncoding, options.layerName = "UTF-8", destination.layer_name
    if staged.exists():
        _forget_style(staged, destination)
        options.actionOnExistingFile = QgsVectorFileWriter.ActionOnExistingFile.CreateOrOverwriteLayer
    if options.driverName in ("CSV", "XLSX", "ODS"):
        data = _as_table(data)
    if options.driverName == "CSV":
        options.layerOptions = ["STRING_QUOTING=IF_NEEDED"]
        data = _without_formulas(data)
    if options.driverName == "ESRI Shapefile":
        data = _with_shapefile_widths(data, destination)
    writer = QgsVectorFileWriter.create(
        str(written), data.fields, data.wkb_type, data.crs, QgsCoordinateTransformContext(), options
    )
    try:
        if writer.hasError() != QgsVectorFileWriter.WriterError.NoError:
            raise cannot_write(str(destination.path), writer.errorMessage())
        fill(writer, data, str(destination.path), progress)
    finally:
        del writer
    _check_and_style(data, staged, destination)


def _as_table(data: LayerData) -> LayerData:
    """Formats with no geometry get the points as columns."""
    columns = dict(data.columns)
    if isinstance(data.geometry, Points):
        columns = {name: column for name, column in columns.items() if name.lower() not in ("x", "y")}
        for header, values in (("x", data.geometry.x), ("y", data.geometry.y)):
            columns[header] = float, [value if value == value else None for value in values.tolist()]
    return LayerData(columns)


def _without_formulas(data: LayerData) -> LayerData:
    columns = {
        defused(name): (kind, [defused(cell) if isinstance(cell, str) else cell for cell in values])
        for name, (kind, values) in data.columns.items()
    }
    return LayerData(columns)


def _with_shapefile_widths(data: LayerData, destination: Destination) -> LayerData:
    """Text fields are as wide as the format allows, which leaves room for labels."""
    columns = dict(data.columns)
    for name, (kind, values) in data.columns.items():
        text = _field(name, str)
        if _field(name, kind).type() != text.type():
            continue
        if any(len(str(value).encode()) > _SHAPEFILE_TEXT_BYTES for value in set(values)):
            raise OutputError(
                "text_too_long",
                "The column '{column}' has text that is too long for '{path}'. End it in .gpkg or .csv.",
                column=name,
                path=str(destination.path),
            )
        text.setLength(_SHAPEFILE_TEXT_BYTES)
        columns[name] = text, values
    return replace(data, columns=columns)


def _forget_style(staged: Path, destination: Destination) -> None:
    """QGIS 3.22 opens a message box, even in a headless run, before it replaces a saved style."""
    with failing_as_output(destination.path or staged), connect(staged) as database, database:
        if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'layer_styles'").fetchone():
            database.execute(
                "DELETE FROM layer_styles WHERE f_table_name = :name COLLATE NOCASE "
                "AND styleName = :name COLLATE NOCASE",
                {"name": destination.layer_name},
            )


def _check_and_style(data: LayerData, staged: Path, destination: Destination) -> None:
    """The writer reports nothing that goes wrong as it closes the file, so the rows are counted."""
    address = f"{staged}|layername={destination.layer_name}" if destination.is_geopackage else str(staged)
    options = QgsVectorLayer.LayerOptions(False)
    options.skipCrsValidation = True
    layer = QgsVectorLayer(address, destination.layer_name, "ogr", options)
    rows = len(next(iter(data.columns.values()))[1])
    if rows and (not layer.isValid() or layer.featureCount() < rows):
        raise cannot_write(str(destination.path), "incomplete file")
    if data.style is None or not layer.isSpatial():
        return
    data.style(layer)
    if destination.is_geopackage:
        if cause := compat.save_default_style(layer, destination.layer_name):
            raise cannot_write(str(destination.path), cause)
    else:
        layer.saveNamedStyle(str(staged.with_suffix(".qml")))


def _batches(data: LayerData) -> Iterator[list[QgsFeature]]:
    """The same features are filled again for each batch, since making one costs more than filling it."""
    columns = [values for _, values in data.columns.values()]
    count = len(columns[0]) if columns else 0
    features = [QgsFeature() for _ in range(min(count, _FEATURES_AT_ONCE))]
    rows, geometries = zip(*columns), _geometries(data.geometry)
    for start in range(0, count, _FEATURES_AT_ONCE):
        batch = features[: count - start]
        for feature, attributes in zip(batch, rows):
            feature.setAttributes(list(attributes))
        for feature, geometry in zip(batch, geometries):
            feature.setGeometry(geometry)
        yield batch


def _geometries(geometry: Points | Shapes | None) -> Iterator[QgsGeometry]:
    if isinstance(geometry, Points):
        point, nowhere = QgsGeometry(QgsPoint(0, 0)), QgsGeometry()
        for x, y in zip(geometry.x.tolist(), geometry.y.tolist()):
            point.moveVertex(x, y, 0)
            yield point if x == x else nowhere
    elif geometry is not None:
        yield from map(_multipolygon, geometry.wkb)


def _multipolygon(wkb: bytes) -> QgsGeometry:
    geometry = QgsGeometry()
    geometry.fromWkb(wkb)
    geometry.convertToMultiType()
    return geometry
