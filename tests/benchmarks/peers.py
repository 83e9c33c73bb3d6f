"""Seconds that other tools take, net of their start-up; None for a tool that is not installed."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from osgeo import gdal

from .bench import run_program
from .routes import TEMPORARY, Call, through_processing


def decoding(bench, path):
    """Reading every block on every core and doing nothing with it: the floor for any tool."""
    threads = os.cpu_count()

    def read_share(thread):
        dataset = gdal.Open(str(path))
        band = dataset.GetRasterBand(1)
        width, height = band.GetBlockSize()
        for row in range(thread, -(-band.YSize // height), threads):
            for column in range(-(-band.XSize // width)):
                band.ReadBlock(column, row)

    def read_all():
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(read_share, range(threads)))

    return bench.seconds(read_all)


def gdal_histogram(bench, path):
    if not shutil.which("gdalinfo"):
        return None
    if str(path).endswith(".vrt"):
        # Given as text, so that GDAL cannot store the histogram in the file for the next run.
        path = Path(path).read_text().replace('relativeToVRT="1">', f'relativeToVRT="0">{Path(path).parent}/')
    return bench.net_seconds(["gdalinfo", "-hist", path], ["gdalinfo", path])


def qgis_unique_values(bench, path):
    outputs = {"OUTPUT_TABLE": TEMPORARY, "OUTPUT_HTML_FILE": ".html"}
    return through_processing(
        bench, Call("native:rasterlayeruniquevaluesreport", {"INPUT": str(path), "BAND": 1}, outputs)
    )


def grass_stats(bench, path):
    grass = shutil.which("grass")
    if not grass:
        return None
    # GRASS may be built on another GDAL and PROJ than QGIS, so it gets none of QGIS's variables.
    env = {"HOME": str(bench.scratch), "PATH": os.defpath, "GDAL_PAM_ENABLED": "NO"}
    location = bench.new_path("")
    run_program([grass, "-c", path, "-e", location], env)
    module = [grass, location / "PERMANENT", "--exec"]
    run_program([*module, "r.external", f"input={path}", "band=1", "output=map"], env)
    return bench.net_seconds([*module, "r.stats", "-acn", "input=map"], [*module, "g.version"], env)
