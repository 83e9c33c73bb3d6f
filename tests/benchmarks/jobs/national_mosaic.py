"""A mosaic of 13 x 13 tiles, over 20 billion pixels"""

import time

from osgeo import gdal

from ....core.geodata.counting.map_classes import class_areas
from ....core.geodata.source import RasterSource
from .. import rows, workloads
from ..routes import Call, peak_memory

TILES_A_SIDE = 13


def write_mosaic(bench):
    """The same file at every place, so the right counts are known."""
    tile = gdal.Open(str(bench.map))
    width, height = tile.RasterXSize, tile.RasterYSize
    path = str(bench.scratch / "mosaic.vrt")
    mosaic = gdal.GetDriverByName("VRT").Create(path, width * TILES_A_SIDE, height * TILES_A_SIDE)
    mosaic.SetGeoTransform(tile.GetGeoTransform())
    mosaic.SetProjection("EPSG:6933")  # equal-area, as national mosaics usually are
    band = mosaic.GetRasterBand(1)
    band.SetNoDataValue(tile.GetRasterBand(1).GetNoDataValue())
    for index in range(TILES_A_SIDE**2):
        row, column = divmod(index, TILES_A_SIDE)
        size = f'xSize="{width}" ySize="{height}"'
        source = (
            f"<SimpleSource><SourceFilename>{bench.map}</SourceFilename><SourceBand>1</SourceBand>"
            f'<SrcRect xOff="0" yOff="0" {size}/>'
            f'<DstRect xOff="{column * width}" yOff="{row * height}" {size}/>'
            "</SimpleSource>"
        )
        band.SetMetadataItem("source_0", source, "new_vrt_sources")
    return path


def measure(bench):
    path = write_mosaic(bench)
    expected = {
        key: pixels * TILES_A_SIDE**2
        for key, pixels in class_areas(RasterSource(str(bench.map))).pixels.items()
    }
    start = time.perf_counter()
    counted = class_areas(RasterSource(path))
    yield rows.timed(f"class areas, {counted.total_pixels:,} valid pixels", time.perf_counter() - start)
    yield rows.Row(
        "largest count", f"{max(counted.pixels.values()):,}", "", "exact", counted.pixels == expected
    )
    for design in ("stratified", "spread"):
        start, inputs = time.perf_counter(), {"MAP": path, "DESIGN": design, "SIZE": 2000}
        memory = peak_memory(bench, Call("mapassay:drawsample", inputs, {"OUTPUT": ".gpkg"}))
        yield rows.timed(f"2,000 units drawn, {design}, with QGIS's start", time.perf_counter() - start)
        yield memory
    if "designsample" in bench.algorithms:
        start = time.perf_counter()
        memory = peak_memory(bench, workloads.design_sample(path, 2000).call)
        yield rows.timed("2,000 units designed in one step, with QGIS's start", time.perf_counter() - start)
        yield memory
