"""Map against map"""

import os
import shutil
from dataclasses import replace

import numpy as np
from osgeo import gdal

from .. import peers, rasters, rows
from ..bench import run_program
from ..routes import (
    TEMPORARY,
    TEN_TIMES_THE_PIXELS_LIMIT,
    Call,
    other_routes,
    peak_memory,
    through_processing,
)

SHIFT = 2
OPTIONS = ["TILED=YES", "BLOCKXSIZE=512", "BLOCKYSIZE=512", "COMPRESS=DEFLATE", "NUM_THREADS=ALL_CPUS"]


def variant(path, name, shift=0, classes=None, **translation):
    """A copy of a map. `classes` splits each class by place; a shift makes errors along the edges."""
    copy = rasters.CACHE / f"{path.stem}_{name}_{shift}.tif"
    if not copy.exists():
        copy.parent.mkdir(parents=True, exist_ok=True)
        dataset = gdal.Translate("", str(path), format="MEM", **translation)
        values = dataset.ReadAsArray()
        if classes:
            part = np.arange(values.shape[1]) // 7 % round(classes / len(rasters.CLASS_PER_MILLE))
            values += (values > 0) * (part * len(rasters.CLASS_PER_MILLE)).astype(values.dtype)
        dataset.GetRasterBand(1).WriteArray(np.roll(values, shift, axis=0))
        gdal.GetDriverByName("GTiff").CreateCopy(str(copy.with_suffix(".part")), dataset, options=OPTIONS)
        copy.with_suffix(".part").replace(copy)
    return copy


def harder_pairs(path):
    degrees = {"outputSRS": "EPSG:4326", "outputBounds": (13.6, 49.6, 15.1, 48.6)}
    for label, options in (
        ("60 classes", {"classes": 60}),
        ("1000 classes", {"classes": 1000, "outputType": gdal.GDT_UInt16}),
        ("Int32", {"outputType": gdal.GDT_Int32}),
        ("Float32", {"outputType": gdal.GDT_Float32}),
        ("degrees", degrees),
    ):
        yield label, [variant(path, label.replace(" ", "_"), shift, **options) for shift in (0, SHIFT)]
    dataset = gdal.Open(str(path))
    window = (37, 41, dataset.RasterXSize - 37, dataset.RasterYSize - 41)
    yield "another extent", (path, variant(path, "cut", SHIFT, srcWin=window))
    yield "another cell size", (variant(path, "coarse", widthPct=33, heightPct=33), path)
    yield "another CRS", (variant(path, "degrees", **degrees), path)


def whole_array_bincount(bench, mapped, reference):
    def count():
        first, second = (gdal.Open(str(path)).ReadAsArray() for path in (mapped, reference))
        return np.bincount((first.astype(np.uint16) * 256 + second).ravel())

    return bench.seconds(count)


def grass_kappa(bench, mapped, reference):
    grass = shutil.which("grass")
    if not grass:
        return None
    env = {"HOME": str(bench.scratch), "PATH": os.defpath, "GDAL_PAM_ENABLED": "NO"}
    location = bench.new_path("")
    run_program([grass, "-c", reference, "-e", location], env)
    module = [grass, location / "PERMANENT", "--exec"]
    for name, path in (("map", mapped), ("truth", reference)):
        run_program([*module, "r.external", f"input={path}", "band=1", f"output={name}"], env)
    kappa = [*module, "r.kappa", "classification=map", "reference=truth"]
    return bench.net_seconds(kappa, [*module, "g.version"], env)


def comparison(mapped, reference, **outputs):
    inputs = {"MAP": str(mapped), "REFERENCE": str(reference)}
    return Call("mapassay:comparemaps", inputs, {"OUTPUT": TEMPORARY, "OUTPUT_HTML": ".html", **outputs})


def measure(bench):
    pair = bench.map, variant(bench.map, "reference", SHIFT)
    ours = through_processing(bench, comparison(*pair))
    yield rows.timed("ours: temporary table and report", ours)
    yield rows.peer("decoding alone", sum(peers.decoding(bench, path) for path in pair), ours)
    yield rows.peer("whole-array bincount", whole_array_bincount(bench, *pair), ours, faster_by=4)
    yield rows.peer("GRASS r.kappa", grass_kappa(bench, *pair), ours, faster_by=4)
    with_raster = through_processing(bench, comparison(*pair, OUTPUT_AGREEMENT=".tif"))
    yield rows.multiple("with the agreement raster", with_raster, ours, "the plain job")
    for label, harder in harder_pairs(bench.map):
        yield rows.multiple(label, through_processing(bench, comparison(*harder)), ours, "the plain job")
        yield peak_memory(bench, comparison(*harder), f"{label}: peak memory")
    to_file = comparison(*pair, OUTPUT=".gpkg")
    yield from other_routes(replace(bench, scaling=False), to_file, through_processing(bench, to_file))
    if bench.scaling:
        large = rasters.land_cover(round(bench.size * 10**0.5), bench.seed)
        small = rasters.land_cover(bench.size, bench.seed)
        seconds, base = (through_processing(bench, comparison(path, path)) for path in (large, small))
        yield rows.multiple("ten times the pixels", seconds, base, "the time", TEN_TIMES_THE_PIXELS_LIMIT)
        yield peak_memory(bench, comparison(large, large), "ten times the pixels: peak memory")
