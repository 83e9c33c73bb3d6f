"""Sites to review"""

import numpy as np
from osgeo import gdal

from ....resources.demo.noise import smooth_noise
from .. import peers, rasters, rows
from ..routes import TEMPORARY, Call, peak_memory, through_processing


def per_cent(size, seed, noisy):
    """About a fifth of the pixels are below 60: in blobs, or scattered one by one."""
    path = rasters.CACHE / f"maximum_{'noisy' if noisy else 'smooth'}_{size}_{seed}.tif"
    if not path.exists():
        rng, side = np.random.default_rng(seed), rasters.PATTERN_SIDE
        field = rng.standard_normal((side, side)) if noisy else smooth_noise(rng, side, 1.5, 6, 30)
        rasters.write_repeating(path, size, np.clip(72 + 14 * field, 20, 100).astype(np.uint8))
    return path


def whole_array(path):
    """It only labels and ranks: no classes, points or spacing."""
    from scipy import ndimage

    values = gdal.Open(str(path)).ReadAsArray()
    uncertain = values < 60
    return np.bincount(ndimage.label(uncertain)[0][uncertain], 100 - values[uncertain]).argsort()


def measure(bench):
    for name in ("smooth", "noisy"):
        path = per_cent(bench.size, bench.seed, name == "noisy")
        call = Call(
            "mapassay:reviewsites", {"PROBABILITY": str(path)}, {"OUTPUT": TEMPORARY, "OUTPUT_HTML": ".html"}
        )
        ours = through_processing(bench, call)
        yield rows.timed(f"{name}: ours", ours)
        yield rows.peer(f"{name}: decoding alone", peers.decoding(bench, path), ours)
        yield rows.peer(
            f"{name}: whole-array SciPy label", bench.seconds(lambda p=path: whole_array(p)), ours
        )
        full = call.on(MAP=str(rasters.land_cover(bench.size, bench.seed)), SPREAD=True, SPACING=2000)
        yield rows.timed(f"{name}: with a map, spread, 2 km apart", through_processing(bench, full))
        yield peak_memory(bench, full, f"{name}: peak memory of that")
    crowded = call.on(SPACING=30_000)
    yield rows.timed("noisy: too far apart for 50 sites to fit", through_processing(bench, crowded))
