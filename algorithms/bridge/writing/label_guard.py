"""Labels are the one thing that cannot be recomputed, so no output replaces them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from qgis.core import QgsExpression, QgsVectorLayer

from ....core.errors import InputError, OutputError
from ....core.geodata.bindings import gdal
from ....core.geodata.gdal_calls import GdalError, checked, required
from ....core.legend import class_key
from ....core.reference.field_names import READINGS
from ....core.reference.form.imagery.stored import SERIES_TABLE, form_with_imagery
from ....core.sample import fields as sample
from ....core.sample.form_fields import DECISION, DETAIL_FIELDS, PREFILLED
from ....core.sample.questions import is_class_field
from ....core.tables.files import SPREADSHEET_SUFFIXES, TEXT_SUFFIXES, read_table
from ....core.tables.table import folded
from .destinations import Destination
from .staging import connect, failing_as_output
from .workbook_file import is_own_workbook

_DRAWN = {folded(name) for name in ("fid", "x", "y", sample.UNIT_ID, *sample.DESIGN_FIELDS)}
# How the errors layer and the error matrix start. Their labels are copies.
_DERIVED = (
    ["result", "mapclass", "mapname", "refclass", "refname", "leftout"],
    ["map", "mapname", "reference", "refname"],
)
_TIFF = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_REPORT = re.compile(
    rb'<!DOCTYPE html>.*MapAssay|<\?xml[^>]*>\s*<svg[^>]*><desc>MapAssay<|\{.*?"versions":\s*\{\s*"MapAssay"',
    re.DOTALL,
)
_BYTES_OF_A_REPORT = 1 << 25
_GEOMETRY = re.compile("POINT|LINE|CURVE|POLYGON|SURFACE|GEOM", re.IGNORECASE)
_DETAILS = [folded(name) for name in DETAIL_FIELDS]
# An export of Collect Earth Online has these, and fills in the last two for each plot that was answered.
_PLOT_EXPORT = ("plotid", "email", "collectiontime")


def refuse_to_replace_labels(destination: Destination, is_side_file: bool = False) -> None:
    """A file is judged by what it holds, whatever its ending and whichever output would replace it."""
    path = destination.path
    if path is None or not path.is_file():
        return
    with failing_as_output(path):
        labels = (
            _labels_in_geopackage(path, destination.layer_name)
            if destination.is_geopackage
            else _labels_in_file(path)
        )
    # Styles, indexes and the like are no tables. Only a side file that should be one must be readable.
    if labels is None and (not is_side_file or path.suffix.lower() == ".dbf"):
        raise OutputError(
            "may_hold_labels",
            "'{path}' cannot be read, so it may hold labels that would be lost. Choose another file, or "
            "delete that one yourself.",
            path=str(path),
        )
    if labels:
        raise OutputError(
            "holds_labels",
            "'{path}' holds labels ({count:,}) that would be lost if it were overwritten. Choose "
            "another file, or delete that one yourself.",
            path=str(path),
            count=labels,
        )


def refuse_other_layers(destination: Destination) -> None:
    """A GeoPackage keeps its other layers, which in a blind copy would be handed on with it."""
    path = destination.path
    if path is None or not path.is_file() or not path.stat().st_size:
        return
    with failing_as_output(path), connect(path) as database:
        other = database.execute(
            "SELECT table_name FROM gpkg_contents "
            "WHERE table_name COLLATE NOCASE NOT IN ('layer_styles', ?, ?)",
            (destination.layer_name, SERIES_TABLE if form_with_imagery(database) else ""),
        ).fetchone()
    if other:
        raise OutputError(
            "holds_other_layer",
            "'{path}' holds the layer '{layer}', which may have labels and has no place in a blind "
            "copy. Choose another folder.",
            path=str(path),
            layer=other[0],
        )


def _labels_in_geopackage(path: Path, table: str) -> int:
    """Read through SQLite, since QGIS writes to a GeoPackage merely by opening it."""
    quoted = QgsExpression.quotedColumnRef
    with failing_as_output(path), connect(path) as database:
        columns = database.execute("SELECT name, type FROM pragma_table_info(?) WHERE NOT pk", (table,))
        headers = _label_columns([name for name, kind in columns if not _GEOMETRY.search(kind)])
        if not headers:
            return 0
        filled = " OR ".join(f"trim({quoted(header)}) != ''" for header in headers)
        query = f"SELECT count(*) FROM {quoted(table)} WHERE {filled}"  # noqa: S608  # nosec B608
        return int(database.execute(query).fetchone()[0])


def _labels_in_file(path: Path) -> int | None:
    """None if it is neither a raster, a report of ours, a layer nor a table."""
    with path.open("rb") as file:
        start = file.read(4)
        if not start or start in _TIFF:
            return 0
        is_markup = start.startswith((b"<", b"{"))
        if is_markup and _REPORT.match(start + file.read(_BYTES_OF_A_REPORT)):
            return 0
    if start.startswith(b"PK") and is_own_workbook(path):
        return 0
    options = QgsVectorLayer.LayerOptions(False)
    options.skipCrsValidation = True
    layer = QgsVectorLayer(str(path), "", "ogr", options)
    if layer.isValid() and len(layer.dataProvider().subLayers()) > 1:
        raise OutputError(
            "holds_several_layers",
            "'{path}' has several sheets or layers, which would all be lost. Choose another file.",
            path=str(path),
        )
    if layer.isValid() and path.suffix.lower() not in (*TEXT_SUFFIXES, *SPREADSHEET_SUFFIXES):
        return _labels_in_layer(path)
    return None if is_markup else _labels_in_table(path)


def _label_columns(headers: list[str]) -> list[str]:
    names = list(map(folded, headers))
    if any(names[: len(start)] == start for start in _DERIVED):
        return []
    classes = [header for header in headers if is_class_field(header) or folded(header) == sample.REFERENCE]
    work = [header for header in headers if folded(header) not in _DRAWN]
    is_form = any(names[start : start + len(_DETAILS)] == _DETAILS for start in range(len(names)))
    if is_form and (classes or PREFILLED in headers):
        # In a form, what comes before the questions was copied from the sample; what follows was added.
        start = headers.index(PREFILLED) + 1 if PREFILLED in headers else headers.index(classes[0])
        return [header for header in headers[start:] if header in work]
    # In a sample of ours, or a merge of several questions, any other column may hold somebody's work.
    is_merge = READINGS in names and any(header.startswith(f"{DECISION}_") for header in headers)
    if folded(sample.STRATUM_PIXELS) in names or is_merge:
        return work
    wanted: Sequence[str] = ()
    if classes and folded(sample.UNIT_ID) in names:
        wanted = _DETAILS
    elif set(_PLOT_EXPORT) <= set(names):
        wanted = _PLOT_EXPORT[1:]
    return [header for header in headers if header in classes or folded(header) in wanted]


def _labels_in_layer(path: Path) -> int | None:
    """Read through GDAL, since QGIS keeps the file open afterwards and Windows could not replace it."""
    try:
        source = required(gdal.OpenEx, str(path), gdal.OF_VECTOR)
        layer = source.GetLayer(0)
        headers = _label_columns([field.GetName() for field in layer.schema])
        rows = ([feature.GetField(name) for name in headers] for feature in layer)
        return checked(sum, (any(map(class_key, row)) for row in rows)) if headers else 0
    except GdalError:
        return None


def _labels_in_table(path: Path) -> int | None:
    try:
        table = read_table(str(path), (sample.REFERENCE,))
    except InputError:
        return None
    rows = zip(*(table.columns[header] for header in _label_columns(list(table.columns))))
    return sum(any(map(class_key, row)) for row in rows)
