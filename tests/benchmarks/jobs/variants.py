"""What users vary: storage, type, classes, grid, mask, options and the output's format"""

from dataclasses import replace
from functools import partial

from osgeo import gdal

from .. import inputs, kinds, rows, workloads
from ..routes import MEMORY_LIMIT_MB, TEMPORARY, peak_megabytes, through_processing

FORMATS = {"to memory": TEMPORARY, "to a GeoPackage": ".gpkg", "to a Shapefile": ".shp"}
MASKED = "detailed mask"


def standing(bench, job, seconds):
    """The columns for a time, and whether it is within the memory limit and no slower than the peer."""
    name, peer = job.peer or ("", lambda bench: None)
    theirs, megabytes = peer(bench), peak_megabytes(bench, job.call)
    columns = rows.beside(seconds, job.decoding and job.decoding(bench), name, theirs, megabytes)
    return columns, megabytes <= MEMORY_LIMIT_MB and seconds <= (theirs or seconds)


def of_a_map(make, bench, unsuited=()):
    for kind in kinds.STORAGES:
        yield kind, make(kinds.stored(bench.map, kind))
    for kind in kinds.PATTERNS:
        if kind not in unsuited:
            yield kind, make(kinds.patterned(kind, bench.size, bench.seed))
    yield MASKED, make(bench.map, MASK=str(kinds.border(bench.size)))


def by_format(job, output="OUTPUT"):
    for label, suffix in FORMATS.items():
        yield label, replace(job, call=job.call.writing(**{output: suffix}))


def of_a_pair(make, first, second):
    for kind in kinds.STORAGES:
        yield kind, make(kinds.stored(first, kind), kinds.stored(second, kind))
    for kind, path in kinds.unaligned(first):
        yield kind, make(path, second)


def comparisons(bench):
    reference = inputs.shifted(bench.map)
    yield from of_a_pair(workloads.compare_maps, bench.map, reference)
    for kind in kinds.PATTERNS:
        path = kinds.patterned(kind, bench.size, bench.seed)
        yield kind, workloads.compare_maps(path, inputs.shifted(path))
    yield MASKED, workloads.compare_maps(bench.map, reference, MASK=str(kinds.border(bench.size)))


def sweeps(bench):
    flood = inputs.flood(bench.size, bench.seed)
    yield from of_a_pair(workloads.arla, *flood)
    yield "multiclass", workloads.arla(bench.map, inputs.shifted(bench.map), MODE="multiclass", PRIORITY="8")
    yield "buffer baseline", workloads.arla(*flood, BUFFER_PIXELS=2)
    yield "soft-label baseline", workloads.arla(*flood, SOFT_SIGMA=2)


def stacks(bench):
    plain = inputs.probabilities(bench.size // 2, bench.seed)
    for kind in kinds.STORAGES:
        if kind not in ("Int32", "Float32"):
            yield kind, kinds.stored(plain, kind), {}
    for name, top in (("Byte", 100), ("Float32", 1)):
        scaled = {"outputType": gdal.GetDataTypeByName(name), "scaleParams": [[0, 10_000, 0, top]]}
        yield name, kinds.translated(plain, name, **scaled, **kinds.TILED), {}
    yield MASKED, plain, {"MASK": str(kinds.border(bench.size))}


def searches(bench):
    plain = inputs.per_cent(bench.size, bench.seed)
    for kind in kinds.STORAGES:
        yield kind, workloads.review_sites(kinds.stored(plain, kind))
    yield "noise", workloads.review_sites(inputs.per_cent(bench.size, bench.seed, noisy=True))
    yield MASKED, workloads.review_sites(plain, MASK=str(kinds.border(bench.size)))
    full = workloads.review_sites(plain, MAP=str(bench.map), SPREAD=True, SPACING=2000)
    yield "by class, 2 km apart", replace(full, peer=None)


def variants(name, bench):
    usual = workloads.every_algorithm(workloads.usual(bench.size), bench.seed)[name]
    if name == "classareas":
        yield from of_a_map(workloads.class_areas, bench)
    elif name == "buildstrata":
        yield from of_a_map(partial(workloads.build_strata, rare=2), bench)
    elif name == "drawsample":
        yield from of_a_map(workloads.draw_sample, bench)
    elif name == "maxprobability":
        yield from ((kind, workloads.max_probability(path, **more)) for kind, path, more in stacks(bench))
    elif special := {"comparemaps": comparisons, "arla": sweeps, "reviewsites": searches}.get(name):
        yield from special(bench)
    if name in ("drawsample", "mergelabels", "estimate"):
        yield from by_format(usual(), "OUTPUT_ERRORS" if name == "estimate" else "OUTPUT")


def measure(bench):
    for name in bench.algorithms:
        for label, job in variants(name, bench):
            seconds = through_processing(bench, job.call)
            columns, met = standing(bench, job, seconds)
            yield rows.Row(f"{name}, {label}", f"{seconds:.3f} s", columns, "", met)
