"""Maximum probability, class and margin"""

from dataclasses import replace

import numpy as np

from .. import inputs, peers, rows, workloads
from ..routes import peak_memory, through_processing

THE_REST = {"OUTPUT_SECOND": ".tif", "OUTPUT_ENTROPY": ".tif", "OUTPUT_ZONES": ".tif", "OUTPUT_HTML": ".html"}


def measure(bench):
    side = bench.size // 2
    path = inputs.probabilities(side, bench.seed)
    job = workloads.max_probability(path)
    ours = through_processing(bench, job.call)
    yield rows.timed("ours: three compressed layers", ours)
    yield rows.peer("gdal raster calc, built-in: one layer", job.peer[1](bench), ours, faster_by=1)
    by_formula = peers.gdal_raster_calc(bench, path, ("--calc", "max(A)"))
    yield rows.peer("gdal raster calc, formula: one layer", by_formula, ours, faster_by=1)
    yield rows.peer("decoding alone", job.decoding(bench), ours)
    everything = job.call.writing(**THE_REST)
    for label, call in (
        ("the maximum alone", replace(job.call, outputs={"OUTPUT": ".tif"})),
        ("six layers and the report", everything),
    ):
        yield rows.multiple(f"ours: {label}", through_processing(bench, call), ours, "three layers")
    yield peak_memory(bench, everything)
    for label, striped in (("tiles", False), ("strips", True)):
        deep = str(inputs.probabilities(side // 3, bench.seed, 50, np.float32, striped))
        yield peak_memory(
            bench, everything.on(PROBABILITIES=deep), f"50 Float32 bands in {label}: peak memory"
        )
