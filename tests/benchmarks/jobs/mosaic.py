"""A VRT of 100 files against the same pixels in one file"""

from .. import inputs, kinds, rows, workloads
from ..routes import through_processing

TIMES_ONE_FILE = 1.3


def measure(bench):
    jobs = {
        "classareas": (workloads.class_areas, [bench.map]),
        "drawsample": (workloads.draw_sample, [bench.map]),
        "buildstrata": (workloads.build_strata, [bench.map]),
        "comparemaps": (workloads.compare_maps, [bench.map, inputs.shifted(bench.map)]),
        "arla": (workloads.arla, inputs.flood(bench.size, bench.seed)),
        "reviewsites": (workloads.review_sites, [inputs.per_cent(bench.size, bench.seed)]),
    }
    for name, (make, files) in jobs.items():
        mosaics = [kinds.stored(file, kinds.MOSAIC) for file in files]
        one, many = (through_processing(bench, make(*paths).call) for paths in (files, mosaics))
        yield rows.multiple(name, many, one, "one file", TIMES_ONE_FILE)
