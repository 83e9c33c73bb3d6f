"""Class areas"""

from .. import peers, rows
from ..routes import TEMPORARY, Call, other_routes, through_processing


def class_areas(path, table=TEMPORARY):
    return Call("mapassay:classareas", {"MAP": str(path)}, {"OUTPUT": table, "OUTPUT_HTML": ".html"})


def measure(bench):
    ours = through_processing(bench, class_areas(bench.map))
    yield rows.timed("ours: temporary table and report", ours)
    to_file = class_areas(bench.map, ".gpkg")
    to_file_seconds = through_processing(bench, to_file)
    yield rows.peer("decoding alone", peers.decoding(bench, bench.map), ours)
    yield rows.peer("gdalinfo -hist", peers.gdal_histogram(bench, bench.map), ours, faster_by=2)
    yield rows.peer(
        "QGIS unique values report", peers.qgis_unique_values(bench, bench.map), ours, faster_by=8
    )
    yield rows.peer("GRASS r.stats", peers.grass_stats(bench, bench.map), ours)
    yield rows.timed("ours: GeoPackage and report", to_file_seconds)
    yield from other_routes(bench, to_file, to_file_seconds)
