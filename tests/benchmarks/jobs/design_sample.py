"""A sample of 1,000 units designed in one step"""

from .. import peers, rows, workloads
from ..routes import peak_memory, through_processing


def measure(bench):
    call = workloads.design_sample(bench.map, 1000).call
    ours = through_processing(bench, call)
    yield rows.timed("ours: strata, plan, sample and report", ours)
    seconds = peers.whole_array_score(bench, bench.map, workloads.RARE_CLASS)
    yield rows.peer("SciPy filters, the score alone", seconds, ours, faster_by=4)
    yield peak_memory(bench, call)
