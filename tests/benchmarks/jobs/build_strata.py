"""Strata with a 3-pixel buffer"""

import shutil
import sys

from .. import rows
from ..bench import run_program
from ..routes import TEMPORARY, Call, other_routes, through_processing

RARE_CLASS = 8
DISTANCE = 3


def gdal_proximity(bench, *creation_options):
    """It writes only the distances, as bytes: the strata and their sizes would still have to be made."""
    program = shutil.which("gdal_proximity.py")
    if not program:
        return None
    options = ["-q", "-values", RARE_CLASS, "-maxdist", DISTANCE, "-ot", "Byte", "-nodata", 255]
    options += [word for option in creation_options for word in ("-co", option)]
    output = bench.new_path(".tif")

    def once():
        output.unlink(missing_ok=True)
        run_program([program, bench.map, output, *options])

    # Its usage message ends in an error code, so the start-up is timed by importing it.
    start_up = bench.seconds(lambda: run_program([sys.executable, "-c", "import osgeo_utils.gdal_proximity"]))
    return max(bench.seconds(once) - start_up, 0)


def measure(bench):
    inputs = {"MAP": str(bench.map), "BUFFER_CLASSES": str(RARE_CLASS), "BUFFER_PIXELS": str(DISTANCE)}
    call = Call(
        "mapassay:buildstrata", inputs, {"OUTPUT": ".tif", "OUTPUT_TABLE": TEMPORARY, "OUTPUT_HTML": ".html"}
    )
    ours = through_processing(bench, call)
    yield rows.timed("ours: compressed raster, table and report", ours)
    for label, options in (
        ("its defaults", ()),
        ("compressed", ("TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1")),
    ):
        yield rows.peer(f"gdal_proximity.py, {label}", gdal_proximity(bench, *options), ours, faster_by=4)
    yield from other_routes(bench, call, ours)
