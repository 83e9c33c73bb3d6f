"""A benchmark raster as users really store it, and other kinds of map of its size."""

import numpy as np
from osgeo import gdal

from ...resources.demo.noise import smooth_noise
from ..support.geodata import write_layer
from . import rasters

TILED = {"creationOptions": ["TILED=YES", "COMPRESS=DEFLATE", "NUM_THREADS=ALL_CPUS"]}
MOSAIC = "VRT of 100 files"
STORAGES = {
    "striped LZW": {"creationOptions": ["COMPRESS=LZW"]},
    "uncompressed": {},
    "COG": {"format": "COG", "creationOptions": ["OVERVIEWS=NONE", "NUM_THREADS=ALL_CPUS"]},
    MOSAIC: TILED,
    "Int16": {"outputType": gdal.GDT_Int16, **TILED},
    "Int32": {"outputType": gdal.GDT_Int32, **TILED},
    "Float32": {"outputType": gdal.GDT_Float32, **TILED},
    "degrees": {"outputSRS": "EPSG:4326", "outputBounds": (13.6, 49.6, 15.1, 48.6), **TILED},
    "wide conformal grid": {"outputSRS": "EPSG:3978", "outputBounds": (0, 2e6, 1e6, 1e6), **TILED},
}
PATTERNS = {
    "2 classes": lambda terrain, random: (terrain > 0.5).astype(np.uint8) + 1,
    "60 classes": lambda terrain, random: (terrain * 60).astype(np.uint8) + 1,
    "1,000 classes": lambda terrain, random: (terrain * 1000).astype(np.uint16) + 1,
    "noise": lambda terrain, random: random.integers(1, 10, terrain.shape, np.uint8),
    "mostly nodata": lambda terrain, random: np.clip(terrain * 100 - 90, 0, 9).astype(np.uint8),
}


def _path(name, stem, suffix=".tif"):
    return rasters.CACHE / f"{''.join(filter(str.isalnum, name))}_{stem}{suffix}"


def stored(plain, kind):
    if kind != MOSAIC:
        return translated(plain, kind, **STORAGES[kind])
    path = _path(kind, plain.stem, ".vrt")
    if not path.exists():
        _write_mosaic(path, str(plain))
    return path


def translated(plain, name, **options):
    path = _path(name, plain.stem)
    if not path.exists():
        with rasters.unfinished(path) as part:
            gdal.Translate(str(part), str(plain), **{"format": "GTiff", **options})
    return path


def patterned(kind, size, seed):
    path = _path(kind, f"{size}_{seed}")
    if not path.exists():
        random = np.random.default_rng(seed)
        terrain = smooth_noise(random, rasters.PATTERN_SIDE, 1.5, 6, 30)
        evenly_spread = terrain.ravel().argsort().argsort().reshape(terrain.shape) / terrain.size
        rasters.write_repeating(path, size, PATTERNS[kind](evenly_spread, random))
    return path


def unaligned(plain):
    """The same map on grids that must be aligned with its own."""
    side = gdal.Open(str(plain)).RasterXSize
    yield "another extent", translated(plain, "cut", srcWin=(37, 41, side - 37, side - 41), **TILED)
    yield "another cell size", translated(plain, "coarse", widthPct=33, heightPct=33, **TILED)
    path = _path("warped", plain.stem)
    if not path.exists():
        with rasters.unfinished(path) as part:
            gdal.Warp(str(part), str(plain), format="GTiff", dstSRS="EPSG:4326", **TILED)
    yield "another CRS", path


def _write_mosaic(path, plain):
    size = gdal.Open(plain).RasterXSize
    folder, cuts = path.with_suffix(""), np.linspace(0, size, 11).astype(int).tolist()
    folder.mkdir(exist_ok=True)
    parts = []
    for top, bottom in zip(cuts, cuts[1:]):
        for left, right in zip(cuts, cuts[1:]):
            parts.append(str(folder / f"{top}_{left}.tif"))
            gdal.Translate(parts[-1], plain, srcWin=[left, top, right - left, bottom - top], **TILED)
    gdal.BuildVRT(str(path), parts)


def border(size):
    """A ragged polygon of 100,000 vertices within the maps."""
    path = _path("border", size, ".gpkg")
    if not path.exists():
        angle, side = np.linspace(0, 2 * np.pi, 100_000)[:-1], size * rasters.CELL
        radius = side * (0.42 + sum(0.2 / waves * np.sin(waves * angle) for waves in (5, 37, 311, 2503)))
        x, y = (
            rasters.WEST + side / 2 + radius * np.cos(angle),
            rasters.NORTH - side / 2 + radius * np.sin(angle),
        )
        ring = [f"{east} {north}" for east, north in zip(x, y)]
        write_layer(path, [f"POLYGON (({','.join([*ring, ring[0]])}))"], rasters.CRS)
    return path
