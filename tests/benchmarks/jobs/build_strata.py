"""Strata with a 3-pixel buffer, and by the score of a class"""

from .. import peers, rows, workloads
from ..routes import Call, through_processing

PEER_OPTIONS = {"its defaults": (), "compressed": ("TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1")}


def measure(bench):
    job = workloads.build_strata(bench.map)
    ours = through_processing(bench, job.call)
    yield rows.timed("ours: compressed raster, table and report", ours)
    for label, options in PEER_OPTIONS.items():
        seconds = job.peer[1](bench, creation_options=options)
        yield rows.peer(f"gdal_proximity.py, {label}", seconds, ours, faster_by=4)
    given = {"MAP": str(bench.map), "LIKELY_CLASSES": str(workloads.RARE_CLASS)}
    ours = through_processing(bench, Call("mapassay:buildstrata", given, {"OUTPUT": ".tif"}))
    yield rows.timed("ours: by score", ours)
    seconds = peers.whole_array_score(bench, bench.map, workloads.RARE_CLASS)
    yield rows.peer("SciPy filters, the score alone", seconds, ours, faster_by=4)
