"""Class areas"""

from .. import peers, rows, workloads
from ..routes import through_processing


def measure(bench):
    job = workloads.class_areas(bench.map)
    ours = through_processing(bench, job.call)
    yield rows.timed("ours: temporary table and report", ours)
    yield rows.peer("decoding alone", job.decoding(bench), ours)
    yield rows.peer("gdalinfo -hist", peers.gdal_histogram(bench, bench.map), ours, faster_by=2)
    yield rows.peer(
        "QGIS unique values report", peers.qgis_unique_values(bench, bench.map), ours, faster_by=8
    )
    yield rows.peer(
        "GRASS r.stats", peers.grass(bench, ["r.stats", "-acn", "input=map"], map=bench.map), ours
    )
