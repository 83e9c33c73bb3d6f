"""Seeded floods, tiles, probabilities and labelled samples, generated once and kept beside the maps."""

import numpy as np
from osgeo import gdal, gdal_array

from ...core.geodata.gdal_calls import checked
from ...resources.demo.noise import smooth_noise
from ..support.geodata import reference_system, run_sql, tiled
from . import rasters

FLOOD_NODATA = 255
TILE_SIDE, EVENTS = 512, 10
PROBABILITY_PATTERN_SIDE = 1100
SHIFT = 2


def shifted(path):
    """A reference for a map: the same, two rows lower, which makes errors along the edges."""
    copy = rasters.CACHE / f"{path.stem}_shifted.tif"
    if not copy.exists():
        dataset = gdal.Open(str(path))
        window = (0, -SHIFT, dataset.RasterXSize, dataset.RasterYSize)
        moved = checked(gdal.Translate, "", dataset, format="VRT", srcWin=window)  # quietly
        moved.SetGeoTransform(dataset.GetGeoTransform())
        with rasters.unfinished(copy) as part:
            gdal.Translate(str(part), moved, format="GTiff", creationOptions=rasters.LAYOUT)
    return copy


def flood_patterns(seed):
    """A prediction, and a shifted label with clouds as nodata."""
    cover = gdal.Open(str(rasters.land_cover(rasters.PATTERN_SIDE, seed))).ReadAsArray()
    label = np.where(cover == rasters.NODATA, FLOOD_NODATA, cover == 1).astype(np.uint8)
    return np.roll(cover == 1, SHIFT, axis=1).astype(np.uint8), label


def flood(size, seed):
    paths = [rasters.CACHE / f"flood_{name}_{size}_{seed}.tif" for name in ("prediction", "label")]
    if not all(path.exists() for path in paths):
        for path, pattern in zip(paths, flood_patterns(seed)):
            rasters.write_repeating(path, size, pattern, nodata=FLOOD_NODATA)
    return paths


def tile_folders(count, seed):
    root = rasters.CACHE / f"flood_tiles_{count}_{seed}"
    if not root.exists():
        corners = np.random.default_rng(seed).integers(rasters.PATTERN_SIDE - TILE_SIDE, size=(count, 2))
        with rasters.unfinished(root) as part:
            for name, pattern in zip(("pred", "LabelHand"), flood_patterns(seed)):
                (part / name).mkdir(parents=True, exist_ok=True)
                for tile, (top, left) in enumerate(corners.tolist()):
                    gdal.Translate(
                        str(part / name / f"event{tile % EVENTS}_{tile}_{name}.tif"),
                        gdal_array.OpenArray(pattern[top : top + TILE_SIDE, left : left + TILE_SIDE].copy()),
                        outputSRS="EPSG:32633",
                        outputBounds=[
                            500_000,
                            5_000_000,
                            500_000 + 10 * TILE_SIDE,
                            5_000_000 - 10 * TILE_SIDE,
                        ],
                        noData=FLOOD_NODATA,
                        creationOptions=["COMPRESS=DEFLATE"],
                    )
    return root / "pred", root / "LabelHand"


def probabilities(size, seed, bands=9, dtype=np.uint16, striped=False):
    """Patchy probabilities, scaled to 10000 or as floats. Their cells are twice as wide as the maps'."""
    storage = "strips" if striped else "tiles"
    path = rasters.CACHE / f"probabilities_{bands}_{np.dtype(dtype)}_{storage}_{size}_{seed}.tif"
    if path.exists():
        return path
    terrain = smooth_noise(np.random.default_rng(seed), PROBABILITY_PATTERN_SIDE, 1.5, 6, 30)
    terrain = (terrain / terrain.std()).astype(np.float32)
    centres = np.quantile(terrain, (np.arange(bands) + 0.5) / bands).astype(np.float32)
    pattern = np.exp(-6 * np.abs(terrain - centres[:, None, None]))
    pattern /= pattern.sum(axis=0)
    pattern = np.rint(pattern * 10_000).astype(dtype) if dtype == np.uint16 else pattern

    kind = gdal_array.NumericTypeCodeToGDALTypeCode(dtype)
    layout = ["COMPRESS=DEFLATE"] if striped else tiled(rasters.BLOCK)
    with rasters.unfinished(path) as part:
        options = [*layout, "BIGTIFF=IF_SAFER", "NUM_THREADS=ALL_CPUS"]
        dataset = gdal.GetDriverByName("GTiff").Create(str(part), size, size, bands, kind, options)
        dataset.SetSpatialRef(reference_system(rasters.CRS))
        dataset.SetGeoTransform((rasters.WEST, 2 * rasters.CELL, 0, rasters.NORTH, 0, -2 * rasters.CELL))
        for top in range(0, size, rasters.BLOCK):
            strip = pattern.take(range(top, min(top + rasters.BLOCK, size)), axis=1, mode="wrap")
            strip = strip.take(range(size), axis=2, mode="wrap")
            dataset.WriteRaster(0, top, size, strip.shape[1], strip.tobytes())
            dataset.FlushCache()
        del dataset
    return path


def per_cent(size, seed, noisy=False):
    """The highest probability. About a fifth of the pixels are below 60: in blobs, or one by one."""
    path = rasters.CACHE / f"maximum_{'noisy' if noisy else 'smooth'}_{size}_{seed}.tif"
    if not path.exists():
        rng, side = np.random.default_rng(seed), rasters.PATTERN_SIDE
        field = rng.standard_normal((side, side)) if noisy else smooth_noise(rng, side, 1.5, 6, 30)
        rasters.write_repeating(path, size, np.clip(72 + 14 * field, 20, 100).astype(np.uint8))
    return path


def sample(size, units, seed, wrong_one_in=None):
    """Drawn from the land cover map. If asked, it is labelled, with some labels unlike the map."""
    import processing

    folder = rasters.CACHE / f"sample_{units}_{wrong_one_in}_{size}_{seed}"
    if not folder.exists():
        with rasters.unfinished(folder) as part:
            part.mkdir(exist_ok=True)
            path = part / "sample.gpkg"
            drawing = {"MAP": str(rasters.land_cover(size, seed)), "SIZE": units, "SEED": seed}
            processing.run("mapassay:drawsample", {**drawing, "OUTPUT": str(path), "OUTPUT_HTML": None})
            if wrong_one_in:
                label = f"CASE fid % {wrong_one_in} WHEN 0 THEN 1 + fid / 11 % 9 ELSE stratum END"
                run_sql(path, f"UPDATE sample SET reference = {label}")
    return folder / "sample.gpkg"
