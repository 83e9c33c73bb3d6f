"""The benchmark map as users really store it, and other kinds of map of its size."""

import numpy as np
from osgeo import gdal, ogr

from ...resources.demo.noise import smooth_noise
from . import rasters

TILED = ["TILED=YES", "COMPRESS=DEFLATE", "NUM_THREADS=ALL_CPUS"]
STORAGES = {
    "striped LZW": {"creationOptions": ["COMPRESS=LZW"]},
    "uncompressed": {},
    "COG": {"format": "COG", "creationOptions": ["OVERVIEWS=NONE", "NUM_THREADS=ALL_CPUS"]},
    "Int16": {"outputType": gdal.GDT_Int16, "creationOptions": TILED},
    "Int32": {"outputType": gdal.GDT_Int32, "creationOptions": TILED},
    "Float32": {"outputType": gdal.GDT_Float32, "creationOptions": TILED},
    "degrees": {"outputSRS": "EPSG:4326", "outputBounds": (10, 50, 11, 49), "creationOptions": TILED},
    "wide conformal grid": {
        "outputSRS": "EPSG:3978",
        "outputBounds": (0, 2e6, 1e6, 1e6),
        "creationOptions": TILED,
    },
}
PATTERNS = {
    "2 classes": lambda terrain, random: (terrain > 0.5).astype(np.uint8) + 1,
    "60 classes": lambda terrain, random: (terrain * 60).astype(np.uint8) + 1,
    "1,000 classes": lambda terrain, random: (terrain * 1000).astype(np.uint16) + 1,
    "noise": lambda terrain, random: random.integers(1, 10, terrain.shape, np.uint8),
    "mostly nodata": lambda terrain, random: np.clip(terrain * 100 - 90, 0, 9).astype(np.uint8),
}
MOSAIC, MASKED = "VRT of 100 files", "detailed mask"
KINDS = (*STORAGES, MOSAIC, *PATTERNS, MASKED)


def inputs_of(kind, size, seed):
    """`MAP` and, for one kind, `MASK`."""
    plain = str(rasters.land_cover(size, seed))
    name = "".join(letter for letter in kind if letter.isalnum())
    suffix = {MOSAIC: ".vrt", MASKED: ".gpkg"}.get(kind, ".tif")
    path = rasters.CACHE / f"{name}_{size}_{seed}{suffix}"
    if not path.exists():
        if kind in STORAGES:
            gdal.Translate(str(path), plain, **STORAGES[kind])
        elif kind in PATTERNS:
            random = np.random.default_rng(seed)
            terrain = smooth_noise(random, rasters.PATTERN_SIDE, 1.5, 6, 30)
            evenly_spread = terrain.ravel().argsort().argsort().reshape(terrain.shape) / terrain.size
            rasters.write_repeating(path, size, PATTERNS[kind](evenly_spread, random))
        else:
            (_write_mosaic if kind == MOSAIC else _write_border)(path, plain, size)
    return {"MAP": plain, "MASK": str(path)} if kind == MASKED else {"MAP": str(path)}


def _write_mosaic(path, plain, size):
    folder, cuts = path.with_suffix(""), np.linspace(0, size, 11).astype(int).tolist()
    folder.mkdir(exist_ok=True)
    parts = []
    for top, bottom in zip(cuts, cuts[1:]):
        for left, right in zip(cuts, cuts[1:]):
            parts.append(str(folder / f"{top}_{left}.tif"))
            gdal.Translate(
                parts[-1], plain, srcWin=[left, top, right - left, bottom - top], creationOptions=TILED
            )
    gdal.BuildVRT(str(path), parts)


def _write_border(path, plain, size):
    """A ragged border of 100,000 vertices."""
    dataset = gdal.Open(plain)
    west, cell, _, north, _, _ = dataset.GetGeoTransform()
    angle = np.linspace(0, 2 * np.pi, 100_000)
    radius = size * cell * (0.42 + sum(0.2 / waves * np.sin(waves * angle) for waves in (5, 37, 311, 2503)))
    x, y = west + size * cell / 2 + radius * np.cos(angle), north - size * cell / 2 + radius * np.sin(angle)
    ring = [f"{east} {up}" for east, up in zip(x[:-1], y[:-1])]
    source = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    layer = source.CreateLayer("border", dataset.GetSpatialRef(), ogr.wkbPolygon)
    feature = ogr.Feature(layer.GetLayerDefn())
    feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POLYGON (({','.join([*ring, ring[0]])}))"))
    layer.CreateFeature(feature)
