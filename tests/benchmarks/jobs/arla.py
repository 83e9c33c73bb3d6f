"""ARLA: 6 sizes x 5 sensitivities"""

from .. import inputs, rows, workloads
from ..routes import peak_memory, through_processing


def measure(bench):
    job = workloads.arla(*inputs.flood(bench.size, bench.seed))
    numpy_seconds, call = job.peer[1](bench), job.call.on(BLOCK_PIXELS="")
    as_subpatches = workloads.listed(max(bench.size // block, 1) for block in workloads.BLOCKS)
    sweeps = {
        "blocks of 8 to 256": job.call,
        "subpatches of those sizes": call.on(SUBPATCHES=as_subpatches),
        "2 to 64 subpatches": call.on(SUBPATCHES="2,4,8,16,32,64"),
        "2 to 64 subpatches of 512": call.on(SUBPATCHES="2,4,8,16,32,64", PATCH_PIXELS=512),
    }
    for name, sweep in sweeps.items():
        ours = through_processing(bench, sweep)
        yield rows.timed(f"ours: {name}", ours)
        yield rows.peer("  whole-array NumPy", numpy_seconds, ours, faster_by=10)
    yield peak_memory(bench, call.on(SUBPATCHES="1"), "peak memory: one subpatch")
    yield peak_memory(bench, call.on(BLOCK_PIXELS="1,2,3"), "peak memory: blocks of 1, 2 and 3")
    everything = call.on(BUFFER_PIXELS=2, SOFT_SIGMA=2).writing(OUTPUT_AGREEMENT=".tif")
    yield peak_memory(bench, everything, "peak memory: baselines and a raster")
