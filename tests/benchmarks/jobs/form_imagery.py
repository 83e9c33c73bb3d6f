"""Chips and series for a form: 1,000 units, 24 dates"""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from osgeo import gdal

from .. import rasters, rows
from ..routes import Call, peak_memory, through_processing

UNITS, DATES, CHIP_PIXELS = 1000, 24, 33


def write_dates(bench):
    """One noisy Int16 image under many names. It compresses about as badly as a real index."""
    noise = np.random.default_rng(bench.seed).normal(5000, 300, (1009, 1013)).astype(np.int16)
    paths = [bench.scratch / f"ndvi_{2000 + year}-07-01.tif" for year in range(DATES)]
    rasters.write_repeating(paths[0], bench.size, noise)
    for path in paths[1:]:
        os.link(paths[0], path)
    return list(map(str, paths))


def decoding(bench, paths, cells):
    """Each block that a chip touches, once, on every core."""
    side, half = rasters.BLOCK, CHIP_PIXELS // 2
    corners = cells[:, None] + [(-half, -half), (-half, half), (half, -half), (half, half)]
    blocks = np.unique(corners.clip(0, bench.size - 1).reshape(-1, 2) // side, axis=0).tolist()

    def read(path):
        dataset = gdal.Open(path)
        for column, row in blocks:
            dataset.GetRasterBand(1).ReadBlock(column, row)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return bench.seconds(lambda: list(pool.map(read, paths)))


def measure(bench):
    paths, cells = write_dates(bench), np.random.default_rng(bench.seed).integers(0, bench.size, (UNITS, 2))
    places = (cells + 0.5) * (rasters.CELL, -rasters.CELL) + (rasters.WEST, rasters.NORTH)
    sample, legend = bench.scratch / "plots.csv", bench.scratch / "classes.csv"
    sample.write_text("x,y\n" + "".join(f"{x},{y}\n" for x, y in places.tolist()))
    legend.write_text("code,name\n1,Forest\n2,Other\n")
    inputs = {"SAMPLE": str(sample), "SAMPLE_CRS": rasters.CRS, "LEGEND": str(legend), "IMAGERY": paths}
    call = Call("mapassay:referenceform", {**inputs, "CHIP_PIXELS": CHIP_PIXELS}, {"OUTPUT": ".gpkg"})
    ours, floor = through_processing(bench, call), decoding(bench, paths, cells)
    yield rows.timed("decoding the blocks that are hit", floor)
    yield rows.multiple("ours: the form with its imagery", ours, floor, "decoding", 2)
    folder = bench.scratch / "copies"
    through_processing(bench, call.on(INTERPRETERS="A", OVERLAP=0, OUTPUT_FOLDER=str(folder)))
    yield rows.Row("a blind copy of all units", f"{(folder / 'A.gpkg').stat().st_size / 1e6:.0f} MB")
    yield peak_memory(bench, call)
