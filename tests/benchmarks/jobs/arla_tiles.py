"""ARLA on 500 tiles of 512 x 512"""

from .. import inputs, rows, workloads
from ..routes import through_processing

TILES = 500


def measure(bench):
    job = workloads.arla_tiles(inputs.tile_folders(TILES, bench.seed))
    reading = job.decoding(bench)
    yield rows.timed("reading them with GDAL, one by one", reading)
    yield rows.multiple("ours: tables and report", through_processing(bench, job.call), reading, "reading", 3)
