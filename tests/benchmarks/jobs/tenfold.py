"""Ten times the pixels, units and tiles"""

from dataclasses import replace

from .. import rows, workloads
from ..routes import MEMORY_LIMIT_MB, peak_megabytes, through_processing

MOST_TIMES_AS_LONG = 11
# These hold their units in memory, so their memory grows with the sample.
OF_UNITS = ("drawsample", "referenceform", "mergelabels", "estimate", "assessmatrix", "calibration")


def measure(bench):
    usual = workloads.usual(bench.size)
    makers = [workloads.every_algorithm(scale, bench.seed) for scale in (usual, workloads.tenfold(usual))]
    for name in bench.algorithms:
        small, large = (maker[name]().call for maker in makers)
        base = through_processing(bench, small)
        seconds = through_processing(replace(bench, repeats=1) if base > 1 else bench, large)
        yield rows.multiple(name, seconds, base, "the time", MOST_TIMES_AS_LONG)
        megabytes = peak_megabytes(bench, large)
        if name in OF_UNITS:
            yield rows.Row("  peak memory", f"{megabytes:.0f} MB")
        else:
            yield rows.limited("  peak memory", megabytes, "MB", MEMORY_LIMIT_MB)
        if name == "drawsample":
            few = large.on(SIZE=2000)
            yield rows.limited(
                "  peak memory for 2,000 units", peak_megabytes(bench, few), "MB", MEMORY_LIMIT_MB
            )
