"""Real rasters through design, comparison and probability, against plain NumPy and GDAL."""

from collections import Counter

import numpy as np
import pytest
from osgeo import gdal
from scipy import ndimage

from support import plain_arla as plain
from support.geodata import cell_of, label_from, read_layer, read_raster, write_raster
from support.problems import warned

MAPS = [
    "tinigua/*.tif",
    "congo_sepal/*.tif",
    "zion_nlcd/nlcd.tif",
    "zion_nlcd/nlcd2011.tif",
    "puerto_rico_nlcd/*.tif",
    "sits_rondonia/PRODES*",
    "sits_rondonia/SENTINEL*",
    "enmap_berlin/*map_l2.tif",
    "gval_flood/benchmark_map_multi*",
    "sen1floods11/*QC.tif",
]
STACKS = [("sits_probs/SENTINEL*", 10_000), ("sits_probs/sinop*", 10_000), ("enmap_berlin/fraction*", 1)]


class Raster:
    def __init__(self, real, pattern):
        (self.path,) = real.glob(pattern)
        dataset = gdal.Open(str(self.path))
        self.values, self.transform = dataset.ReadAsArray(), dataset.GetGeoTransform()
        self.crs = dataset.GetProjection()
        self.valid = dataset.GetRasterBand(1).GetMaskBand().ReadAsArray() > 0

    def cells(self, rows):
        return cell_of([row["x"] for row in rows], [row["y"] for row in rows], self.transform)

    def on_grid_of(self, other):
        """Nearest neighbour with no approximation. -99 is no data."""
        height, width = other.values.shape
        grid = gdal.GetDriverByName("MEM").Create("", width, height, 1, gdal.GDT_Int16)
        grid.SetGeoTransform(other.transform)
        grid.SetProjection(other.crs)
        grid.GetRasterBand(1).Fill(plain.INVALID)
        gdal.Warp(grid, str(self.path), errorThreshold=0)
        return grid.ReadAsArray()


@pytest.mark.parametrize("pattern", MAPS)
def test_a_plan_and_its_draw(run, real, tmp_path, pattern):
    raster, plan, sample = Raster(real, pattern), tmp_path / "plan.csv", tmp_path / "sample.gpkg"
    codes, pixels = np.unique(raster.values[raster.valid], return_counts=True)
    planned = run("plansample", MAP=raster.path, EXPECTED_ACCURACY="0.8", OUTPUT=plan).json
    # Olofsson et al. (2014), equation 13: 0.8 x 0.2 / 0.01 squared.
    assert planned["size"] == sum(planned["units"].values()) >= planned["formula_size"] == 1600
    assert planned["se_overall_accuracy"] <= 0.01 + 1e-9
    run("drawsample", MAP=raster.path, PLAN=plan, SEED=1, OUTPUT=sample)
    rows = read_layer(sample)
    cells = raster.cells(rows)
    assert len(set(zip(*cells))) == planned["size"]
    assert [row["stratum"] for row in rows] == raster.values[cells].tolist()
    assert Counter(str(row["stratum"]) for row in rows) == planned["units"]
    assert {row["stratum"]: row["st_pixels"] for row in rows} == dict(zip(codes, pixels))


@pytest.mark.parametrize("pattern", MAPS)
def test_a_buffer_round_the_rarest_class(run, real, tmp_path, pattern):
    raster = Raster(real, pattern)
    codes, pixels = np.unique(raster.values[raster.valid], return_counts=True)
    rare, common = codes[pixels.argmin()], codes[pixels.argmax()]
    disc = np.hypot(*np.mgrid[-3:4, -3:4]) <= 3
    near = ndimage.binary_dilation(raster.values == rare, disc) & (raster.values == common)
    settings = {"BUFFER_CLASSES": str(rare), "BUFFER_INTO": str(common), "BUFFER_PIXELS": "3"}
    found = run("buildstrata", MAP=raster.path, **settings, OUTPUT=tmp_path / "strata.tif").json
    assert found["total_pixels"] == pixels.sum()
    assert ((read_raster(tmp_path / "strata.tif") != raster.values) == near)[raster.valid].all()


@pytest.mark.parametrize(
    ("first", "second", "failed"),
    [
        ("zion_nlcd/nlcd.tif", "zion_nlcd/nlcd2011.tif", ["unlike_codes"]),  # 1 to 8 against 11 to 95
        ("gval_flood/cand*multi*", "gval_flood/bench*multi*", []),
    ],
)
def test_two_maps_of_one_place(run, real, first, second, failed):
    mapped, reference = Raster(real, first), Raster(real, second)
    warped = mapped.on_grid_of(reference)  # the finer one
    both = reference.valid & (warped != plain.INVALID)
    found = run("comparemaps", MAP=mapped.path, REFERENCE=reference.path, ACCEPT="unlike_codes").json
    assert found["accepted"] == failed
    codes = list(map(int, found["classes"]))
    assert found["counts"] == plain.matrix(warped[both], reference.values[both], codes)
    assert np.sum(found["counts"]) == both.sum()


def test_two_levels_of_a_legend_are_joined_by_name(run, real):
    coarse, fine = (Raster(real, f"enmap_berlin/landcover_map_l{level}.tif") for level in (2, 3))
    found = run("comparemaps", MAP=coarse.path, REFERENCE=fine.path)
    # Impervious, 1, is split into 1 and 2, which moves the other codes up.
    both = coarse.valid & fine.valid
    same = (coarse.values > 1) & (coarse.values + 1 == fine.values)
    assert found.outputs["OVERALL_ACCURACY"] == pytest.approx(same[both].mean())
    assert warned(found.warnings, "reference_only_classes")["classes"] == ["roof", "pavement"]


def test_forest_in_rondonia_against_prodes(run, real):
    sits, prodes = Raster(real, "sits_rondonia/SENTINEL*"), Raster(real, "sits_rondonia/PRODES*")
    warped = sits.on_grid_of(prodes)
    sides = (
        np.where(warped != plain.INVALID, warped == 4, plain.INVALID),
        np.where(prodes.valid & (prodes.values != 32), prodes.values == 1, plain.INVALID),
    )
    found = run(
        "arla",
        PREDICTION=sits.path,
        LABEL=prodes.path,
        POSITIVE="4",
        NEGATIVE="1,2,3",
        LABEL_NEGATIVE="11,16,17,27,29,33",
        LABEL_IGNORE="32",
        SUBPATCHES="8",
        SENSITIVITY="25",
    ).json
    assert plain.cells(found["pixel"]) == plain.matrix(*sides)
    assert plain.cells(found["arla"][0]) == plain.matrix(*(plain.aggregated(s, None, 8, 25) for s in sides))


def test_the_published_scores_of_gval(run, real):
    (prediction,), (label,) = (
        real.glob(f"gval_flood/{side}_map_two*") for side in ("candidate", "benchmark")
    )
    settings = {"POSITIVE": "2", "LABEL_POSITIVE": "2", "BLOCK_PIXELS": "64", "SENSITIVITY": "50"}
    found = run("arla", PREDICTION=prediction, LABEL=label, **settings).json["pixel"]
    published = {
        "accuracy": 0.917577,
        "iou": 0.682336,
        "f1": 0.811177,
        "precision": 0.828422,
        "mcc": 0.758757,
    }
    # gval warps with GDAL's approximation of an eighth of a pixel.
    assert {name: found[name] for name in published} == pytest.approx(published, abs=2e-4)


@pytest.mark.parametrize(("pattern", "top"), STACKS)
def test_from_probabilities_to_sites(run, real, tmp_path, pattern, top):
    stack, highest, classes = Raster(real, pattern), tmp_path / "highest.tif", tmp_path / "classes.tif"
    run("maxprobability", PROBABILITIES=stack.path, OUTPUT=highest, OUTPUT_CLASS=classes)
    winner = stack.values.argmax(axis=0) + 1
    assert (read_raster(classes) == winner)[stack.valid].all()
    doubtful = stack.valid & (stack.values.max(axis=0) < 0.61235 * top)
    found = run("reviewsites", PROBABILITY=highest, MAP=classes, THRESHOLD=0.61235).outputs
    patches = sum(ndimage.label(doubtful & (winner == code))[1] for code in np.unique(winner))
    assert found["PATCH_COUNT"] == patches


def test_the_calibration_of_fractions_against_the_land_cover_map(run, real, tmp_path):
    stack, truth = Raster(real, "enmap_berlin/fraction*"), Raster(real, "enmap_berlin/landcover_map_l3.tif")
    winner = np.where(stack.valid, stack.values.argmax(axis=0) + 1, 0)
    strata = write_raster(tmp_path / "strata.tif", winner, stack.transform, stack.crs, nodata=0)
    run("drawsample", MAP=strata, SIZE=900, SEED=1, OUTPUT=(sample := tmp_path / "sample.gpkg"))
    cells = stack.cells(read_layer(label_from(sample, truth.values, stack.transform)))
    weights = np.bincount(winner.ravel())[winner[cells]] / np.bincount(winner[cells])[winner[cells]]
    found = run("calibration", SAMPLE=sample, PROBABILITIES=stack.path).outputs
    right, confidence = winner[cells] == truth.values[cells], stack.values.max(axis=0)[cells]
    assert found["OVERALL_ACCURACY"] == pytest.approx(np.average(right, weights=weights))
    assert found["GAP"] == pytest.approx(np.average(confidence - right, weights=weights), abs=1e-6)
