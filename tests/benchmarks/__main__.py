import argparse
import importlib
import os
import pkgutil
import secrets
import tempfile
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import Qgis

from . import jobs, rasters, session
from .bench import Bench
from .routes import JOB_FUNCTIONS
from .rows import print_row

SENTINEL_2_TILE_SIDE = 10980
JOBS = [module.name for module in pkgutil.iter_modules(jobs.__path__)]
LONG_JOBS = ("national_mosaic", "tenfold", "variants")


def parse_options():
    parser = argparse.ArgumentParser(prog="make bench", description="Time the algorithms beside their peers.")
    parser.add_argument(
        "--job", action="append", choices=JOBS, help="may be repeated (default: all that are not long)"
    )
    parser.add_argument("--size", type=int, default=SENTINEL_2_TILE_SIDE, help="side of generated rasters")
    parser.add_argument(
        "--only", action="append", choices=JOB_FUNCTIONS, help="an algorithm, in jobs with several"
    )
    parser.add_argument("--seed", type=int, help="keeps the inputs under build/ (default: a fresh seed)")
    parser.add_argument("--map", type=Path, help="a ready map to use in place of the generated one")
    parser.add_argument("--repeats", type=int, default=3, help="each time is the best of this many")
    options = parser.parse_args()
    if options.map and not options.map.is_file():
        parser.error(f"there is no file {options.map}")
    if min(options.size, options.repeats) < 1:
        parser.error("--size and --repeats must be at least 1")
    return options


def main():
    options = parse_options()
    # Otherwise statistics and histograms are saved beside a raster, and every later run only reads them.
    os.environ["GDAL_PAM_ENABLED"] = "NO"
    # An installed plugin loads from bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    gdal.UseExceptions()

    with session.qgis(), session.plugin(), tempfile.TemporaryDirectory() as scratch:
        ready_map = options.map and options.map.resolve()
        seed = secrets.randbelow(10**6) if options.seed is None else options.seed
        if options.seed is None:
            rasters.CACHE = Path(scratch) / "inputs"
        only = tuple(options.only or JOB_FUNCTIONS)
        bench = Bench(options.size, seed, options.repeats, only, ready_map, Path(scratch))
        dataset = gdal.Open(str(bench.map))
        print(
            f"QGIS {Qgis.version()}, GDAL {gdal.__version__}, NumPy {np.__version__}, {os.cpu_count()} cores;"
            f" best of {bench.repeats}; seed {seed}; {dataset.RasterXSize:,} x {dataset.RasterYSize:,} pixels"
        )
        verdicts = []
        for name in options.job or [name for name in JOBS if name not in LONG_JOBS]:
            job = importlib.import_module(f"{jobs.__name__}.{name}")
            print(f"\n{job.__doc__}")
            for row in job.measure(bench):
                print_row(row)
                verdicts.append(row.met)
                bench.remove_outputs()
    print(f"\nTargets met: {verdicts.count(True)}; missed: {verdicts.count(False)}")


if __name__ == "__main__":
    main()
