"""Maximum probability, class and margin"""

import shutil
import subprocess

import numpy as np
from osgeo import gdal, gdal_array

from ....resources.demo.noise import smooth_noise
from ...support.geodata import UTM_30M, reference_system, tiled
from .. import peers, rasters, rows
from ..routes import TEN_TIMES_THE_PIXELS_LIMIT, Call, peak_memory, through_processing, through_qgis_process

THREE = {"OUTPUT": ".tif", "OUTPUT_CLASS": ".tif", "OUTPUT_MARGIN": ".tif"}
EVERYTHING = {
    **THREE,
    "OUTPUT_SECOND": ".tif",
    "OUTPUT_ENTROPY": ".tif",
    "OUTPUT_ZONES": ".tif",
    "OUTPUT_HTML": ".html",
}
PATTERN_SIDE = 1100
STRIP_ROWS = rasters.BLOCK


def probabilities(size, seed, bands=9, dtype=np.uint16, striped=False):
    """Patchy probabilities, scaled to 10000 or as floats."""
    path = (
        rasters.CACHE
        / f"probabilities_{size}_{seed}_{bands}_{np.dtype(dtype)}_{'strips' if striped else 'tiles'}.tif"
    )
    if path.exists():
        return path
    terrain = smooth_noise(np.random.default_rng(seed), PATTERN_SIDE, 1.5, 6, 30)
    terrain = (terrain / terrain.std()).astype(np.float32)
    centres = np.quantile(terrain, (np.arange(bands) + 0.5) / bands).astype(np.float32)
    pattern = np.exp(-6 * np.abs(terrain - centres[:, None, None]))
    pattern /= pattern.sum(axis=0)
    pattern = np.rint(pattern * 10_000).astype(dtype) if dtype == np.uint16 else pattern

    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished, kind = path.with_suffix(".part"), gdal_array.NumericTypeCodeToGDALTypeCode(dtype)
    layout = [
        *(["COMPRESS=DEFLATE"] if striped else tiled(rasters.BLOCK)),
        "BIGTIFF=IF_SAFER",
        "NUM_THREADS=ALL_CPUS",
    ]
    dataset = gdal.GetDriverByName("GTiff").Create(str(unfinished), size, size, bands, kind, layout)
    dataset.SetSpatialRef(reference_system("EPSG:32618"))
    dataset.SetGeoTransform(UTM_30M)
    for top in range(0, size, STRIP_ROWS):
        strip = pattern.take(range(top, min(top + STRIP_ROWS, size)), axis=1, mode="wrap")
        strip = strip.take(range(size), axis=2, mode="wrap")
        dataset.WriteRaster(0, top, size, strip.shape[1], strip.tobytes())
        dataset.FlushCache()
    del dataset
    unfinished.replace(path)
    return path


def gdal_raster_calc(bench, path, *formula):
    """The maximum alone, uncompressed. The built-in functions came with GDAL 3.12."""
    if not shutil.which("gdal"):
        return None
    command = ["gdal", "raster", "calc", "-q", "-i", f"A={path}", "--flatten", "--overwrite", *formula]
    command += ["-o", str(bench.new_path(".tif"))]
    if subprocess.run(command, capture_output=True, check=False).returncode:
        return None
    return bench.net_seconds(command, ["gdal", "--version"])


def job(path, outputs=THREE):
    return Call("mapassay:maxprobability", {"PROBABILITIES": str(path)}, outputs)


def measure(bench):
    side = bench.size // 2
    path = probabilities(side, bench.seed)
    ours = through_processing(bench, job(path))
    yield rows.timed("ours: three compressed layers", ours)
    for label, formula in (
        ("built-in", ("--dialect", "builtin", "--calc", "max")),
        ("formula", ("--calc", "max(A)")),
    ):
        seconds = gdal_raster_calc(bench, path, *formula)
        yield rows.peer(f"gdal raster calc, {label}: one layer", seconds, ours, faster_by=1)
    yield rows.peer("decoding alone", peers.decoding(bench, path), ours)
    for label, outputs in (
        ("the maximum alone", {"OUTPUT": ".tif"}),
        ("six layers and the report", EVERYTHING),
    ):
        yield rows.multiple(
            f"ours: {label}", through_processing(bench, job(path, outputs)), ours, "three layers"
        )
    yield rows.multiple(
        "qgis_process, net of a trivial run", through_qgis_process(bench, job(path)), ours, "processing.run"
    )
    yield peak_memory(bench, job(path, EVERYTHING))
    for label, striped in (("tiles", False), ("strips", True)):
        deep = probabilities(side // 3, bench.seed, 50, np.float32, striped)
        yield peak_memory(bench, job(deep, EVERYTHING), f"50 Float32 bands in {label}: peak memory")
    if bench.scaling:
        large = job(probabilities(round(side * 10**0.5), bench.seed))
        yield rows.multiple(
            "ten times the pixels",
            through_processing(bench, large),
            ours,
            "the time",
            TEN_TIMES_THE_PIXELS_LIMIT,
        )
        yield peak_memory(bench, large, "ten times the pixels: peak memory")
