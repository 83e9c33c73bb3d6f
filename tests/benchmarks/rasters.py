"""Seeded, patchy rasters of any size, generated once and kept under `build/`."""

from contextlib import contextmanager
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from ...resources.demo.noise import smooth_noise
from ..support.geodata import reference_system, tiled

CACHE = Path(__file__).resolve().parents[2] / "build" / "bench"
BLOCK = 512
# Not a multiple of the block, so that no two blocks are alike.
PATTERN_SIDE = 2250
CLASS_PER_MILLE = [340, 220, 150, 110, 80, 50, 30, 18, 2]
CLOUD_SHARE = 0.023
NODATA = 0
CRS, WEST, NORTH, CELL = "EPSG:32633", 399_960, 5_500_020, 10
LAYOUT = [*tiled(BLOCK), "BIGTIFF=IF_SAFER", "NUM_THREADS=ALL_CPUS"]


@contextmanager
def unfinished(path):
    """Renamed when complete, so that an interrupted run leaves nothing that looks ready."""
    path.parent.mkdir(parents=True, exist_ok=True)
    yield path.with_suffix(".part")
    path.with_suffix(".part").replace(path)


def land_cover(size, seed):
    """Nine classes, from a third of the map down to 0.2%, with clouds as nodata."""
    path = CACHE / f"land_cover_{size}_{seed}.tif"
    if not path.exists():
        write_repeating(path, size, _land_cover_pattern(seed))
    return path


def land_cover_with_tiny_class(size, seed):
    """The same, but the last class has only three pixels, far apart."""
    path = CACHE / f"tiny_class_{size}_{seed}.tif"
    if not path.exists():
        last = len(CLASS_PER_MILLE)
        specks = [(size * step // 4, size * (4 - step) // 4, last) for step in (1, 2, 3)]
        write_repeating(path, size, np.minimum(_land_cover_pattern(seed), last - 1), specks)
    return path


def _land_cover_pattern(seed):
    rng = np.random.default_rng(seed)
    terrain = smooth_noise(rng, PATTERN_SIDE, 1.5, 6, 30)
    lower_bounds = np.quantile(terrain, np.cumsum([0, *CLASS_PER_MILLE[:-1]]) / 1000)
    classes = np.digitize(terrain, lower_bounds).astype(np.uint8)
    haze = smooth_noise(rng, PATTERN_SIDE, 25)
    classes[haze > np.quantile(haze, 1 - CLOUD_SHARE)] = NODATA
    return classes


def write_repeating(path, size, pattern, specks=(), nodata=NODATA):
    """Cover the grid with the pattern, then set each speck's (row, column, value)."""
    with unfinished(path) as part:
        kind = gdal_array.NumericTypeCodeToGDALTypeCode(pattern.dtype)
        dataset = gdal.GetDriverByName("GTiff").Create(str(part), size, size, 1, kind, LAYOUT)
        dataset.SetSpatialRef(reference_system(CRS))
        dataset.SetGeoTransform((WEST, CELL, 0, NORTH, 0, -CELL))
        dataset.GetRasterBand(1).SetNoDataValue(nodata)
        for top in range(0, size, BLOCK):
            strip = pattern.take(range(top, min(top + BLOCK, size)), axis=0, mode="wrap")
            strip = strip.take(range(size), axis=1, mode="wrap")
            for row, column, value in specks:
                if top <= row < top + BLOCK:
                    strip[row - top, column] = value
            dataset.GetRasterBand(1).WriteArray(strip, 0, top)
            dataset.FlushCache()
        del dataset
