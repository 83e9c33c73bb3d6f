"""Tables and layers, written and loaded in the forms in which people bring them."""

import csv

import numpy as np
from osgeo import gdal, ogr
from qgis.core import QgsProject, QgsVectorLayer

from .geodata import box, point_at, write_layer, write_raster

NAMES = ("Forêt", "Água")
UNITS = [(0, 0, 1), (1, 1, 1), (2, 2, 1), (3, 3, 2), (6, 0, 2), (7, 1, 2), (8, 2, 2), (9, 3, 2)]


class Files:
    """Writes inputs under a folder with accents, Cyrillic and Chinese in its name."""

    def __init__(self, folder):
        self.folder = folder / "forêt лес 森林"
        self.folder.mkdir()
        self.map = write_raster(self.folder / "map.tif", np.repeat([1, 2], [60, 40]).reshape(10, 10))

    def text(self, rows, name="table.csv", separator=",", encoding="utf-8"):
        with (self.folder / name).open("w", encoding=encoding, newline="") as file:
            csv.writer(file, delimiter=separator).writerows(rows)
        return self.folder / name

    def untidy(self, rows, title=True, **options):
        above = [["Données 2020"], []] if title else []
        header = [f"{name.upper()} " for name in rows[0]]
        blank = [""] * len(header)
        return self.text([*above, header, rows[1], blank, *rows[2:], ["Total", *blank[1:]]], **options)

    def book(self, rows, suffix="xlsx"):
        path = self.folder / f"book.{suffix}"
        book = ogr.GetDriverByName(suffix.upper()).CreateDataSource(str(path))
        for name, cells in (("notes", [["a", "b"], ["c", "d"]]), ("données", rows)):
            sheet = book.CreateLayer(name)
            for header in cells[0]:
                sheet.CreateField(ogr.FieldDefn(header))
            for row in cells[1:]:
                feature = ogr.Feature(sheet.GetLayerDefn())
                for index, cell in enumerate(row):
                    feature.SetField(index, str(cell))
                sheet.CreateFeature(feature)
        return path

    def converted(self, source, name, **options):
        gdal.VectorTranslate(str(self.folder / name), str(source), **options)
        return self.folder / name

    def western_dbf(self, rows):
        path = self.converted(self.text(rows), "table.dbf", layerCreationOptions=["ENCODING=UTF-8"])
        for name in NAMES:
            path.write_bytes(path.read_bytes().replace(name.encode(), f"{name} ".encode("cp1252")))
        path.with_suffix(".cpg").write_text("CP1252")
        return path

    def points(self, shape=str, extra=(), name="sample.gpkg", **columns):
        places = [*(shape(point_at(row, column)) for row, column, _ in UNITS), *extra]
        columns = columns or {"reference": [label for *_, label in UNITS] + [1] * len(extra)}
        return write_layer(self.folder / name, places, unit_id=range(1, len(places) + 1), **columns)

    def polygons(self, *shapes):
        shapes = shapes or (box(0, 0, 10, 5), box(0, 5, 10, 10))
        return write_layer(self.folder / "areas.gpkg", shapes, unit_id=range(1, len(shapes) + 1))


def loaded(address, provider="ogr", encoding=None):
    layer = QgsVectorLayer(str(address), "layer", provider)
    assert layer.isValid()
    if encoding:
        layer.setProviderEncoding(encoding)
    return QgsProject.instance().addMapLayer(layer)


def delimited(path, options="geomType=none"):
    return loaded(f"{path.as_uri()}?type=csv&{options}", "delimitedtext")


TABLE_FORMS = {
    "plain": lambda f, rows: f.text(rows),
    "untidy": lambda f, rows: f.untidy(rows, separator=";", encoding="utf-8-sig"),
    "ogr": lambda f, rows: loaded(f.text(rows)),
    "ogr, title": lambda f, rows: loaded(f.untidy(rows)),
    "ogr, own encoding": lambda f, rows: loaded(f.text(rows, encoding="cp1252"), encoding="windows-1252"),
    "delimited": lambda f, rows: delimited(f.text(rows)),
    "delimited, title": lambda f, rows: delimited(f.untidy(rows)),
    "delimited, skipped title": lambda f, rows: delimited(f.untidy(rows), "geomType=none&skipLines=2"),
    "delimited, own encoding": lambda f, rows: delimited(
        f.text(rows, encoding="cp1252"), "geomType=none&encoding=windows-1252"
    ),
    "named sheet": lambda f, rows: f"{f.book(rows)}|layername=données",
    "loaded sheet": lambda f, rows: loaded(f"{f.book(rows, 'ods')}|layername=données"),
    "numbered sheet": lambda f, rows: loaded(f"{f.book(rows)}|layerid=1"),
    "geopackage with totals": lambda f, rows: f.converted(f.untidy(rows, title=False), "table.gpkg"),
    "dbf": lambda f, rows: f.western_dbf(rows),
}
