"""Class names and colours stored with a raster: its attribute table, category names and colour table."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..legend import Legend, class_key
from .bindings import gdal
from .source import RasterSource

_LOOKS_LIKE_A_NAME = re.compile("name|class|label|cover|categor|descr", re.IGNORECASE)


def stored_legend(source: RasterSource) -> Legend:
    dataset = source.open()
    band = dataset.GetRasterBand(source.band)
    # Asked for first: until then the GeoTIFF driver has not read the category names from the side file.
    table = band.GetDefaultRAT()
    names = {
        str(code): name.strip() for code, name in enumerate(band.GetCategoryNames() or []) if name.strip()
    }
    colors = {}
    palette = band.GetColorTable()
    if palette is not None:
        entries = (palette.GetColorEntry(code) for code in range(palette.GetCount()))
        colors = {str(code): _hex(entry[:3]) for code, entry in enumerate(entries) if entry[3]}
    return (Legend() if table is None else _from_attributes(table)).over(Legend(names, colors))


def _hex(channels: Iterable[int]) -> str:
    return "#" + "".join(f"{min(max(channel, 0), 255):02x}" for channel in channels)


def _from_attributes(table: gdal.RasterAttributeTable) -> Legend:
    columns = range(table.GetColumnCount())
    by_usage = {table.GetUsageOfCol(column): column for column in reversed(columns)}
    by_title = {table.GetNameOfCol(column).lower(): column for column in columns}
    rows = range(table.GetRowCount())

    code_column = by_usage.get(gdal.GFU_MinMax, by_title.get("value"))
    if code_column is None:
        binned, first, step = table.GetLinearBinning()
        keys = [class_key(first + row * step if binned else row) for row in rows]
    else:
        keys = [class_key(table.GetValueAsDouble(row, code_column)) for row in rows]

    texts = [column for column in columns if table.GetTypeOfCol(column) == gdal.GFT_String]
    texts.sort(key=lambda column: not _LOOKS_LIKE_A_NAME.search(table.GetNameOfCol(column)))
    name_column = by_usage.get(gdal.GFU_Name, texts[0] if texts else None)
    names = {}
    if name_column is not None:
        names = {
            key: name
            for row, key in zip(rows, keys)
            if (name := table.GetValueAsString(row, name_column).strip())
        }

    channels = [by_usage.get(usage) for usage in (gdal.GFU_Red, gdal.GFU_Green, gdal.GFU_Blue)]
    colors = {}
    # Some programs store the channels as shares; the colour table then has the same colours.
    if all(column is not None and table.GetTypeOfCol(column) == gdal.GFT_Integer for column in channels):
        colors = {
            key: _hex(table.GetValueAsInt(row, column) for column in channels) for row, key in zip(rows, keys)
        }
    return Legend(names, colors)
