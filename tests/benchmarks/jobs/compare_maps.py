"""Map against map"""

from .. import inputs, peers, rows, workloads
from ..routes import through_processing


def measure(bench):
    reference = inputs.shifted(bench.map)
    job = workloads.compare_maps(bench.map, reference)
    ours = through_processing(bench, job.call)
    yield rows.timed("ours: temporary table and report", ours)
    yield rows.peer("decoding alone", job.decoding(bench), ours)
    yield rows.peer("whole-array bincount", job.peer[1](bench), ours, faster_by=3)
    kappa = ["r.kappa", "classification=map", "reference=truth"]
    yield rows.peer(
        "GRASS r.kappa", peers.grass(bench, kappa, map=bench.map, truth=reference), ours, faster_by=3
    )
    with_raster = through_processing(bench, job.call.writing(OUTPUT_AGREEMENT=".tif"))
    yield rows.multiple("with the agreement raster", with_raster, ours, "the plain job")
