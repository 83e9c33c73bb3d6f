"""Strata with a 3-pixel buffer"""

from .. import rows, workloads
from ..routes import through_processing

PEER_OPTIONS = {"its defaults": (), "compressed": ("TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1")}


def measure(bench):
    job = workloads.build_strata(bench.map)
    ours = through_processing(bench, job.call)
    yield rows.timed("ours: compressed raster, table and report", ours)
    for label, options in PEER_OPTIONS.items():
        seconds = job.peer[1](bench, creation_options=options)
        yield rows.peer(f"gdal_proximity.py, {label}", seconds, ours, faster_by=4)
