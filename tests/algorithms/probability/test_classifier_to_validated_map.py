"""The steps of docs/classifier.md, on a random forest's output in degrees and in several files."""

import itertools

import numpy as np
import pytest
from osgeo import gdal
from scipy import ndimage
from sklearn.ensemble import RandomForestClassifier

from support.geodata import (
    box,
    cell_of,
    label_from,
    read_layer,
    read_raster,
    row_hectares,
    write_layer,
    write_raster,
)

SHAPE, TILE = (200, 260), 128
CELL = 0.00027
DEGREES = (24.0, CELL, 0, 58.0, 0, -CELL)
CODES = np.array([0, 10, 20, 30])
NODATA = 65_535
DISTANCE = 60


class Scene:
    def __init__(self):
        random = np.random.default_rng(3)
        fields = ndimage.gaussian_filter(random.normal(size=(4, *SHAPE)), (0, 7, 7))
        position = (fields / fields.std() + np.array([-0.6, 1, 0.3, -0.8])[:, None, None]).argmax(axis=0)
        self.truth = CODES[position]
        image = ndimage.gaussian_filter(random.normal(size=(4, 5))[position], (1, 1, 0))
        image += random.normal(0, 0.8, image.shape)
        self.clear = np.ones(SHAPE, bool)
        self.clear[110:150, 110:160] = False
        self.patches = [
            corner for code in CODES for corner in random.permutation(self._pure_patches(code))[:5].tolist()
        ]
        self.trained = np.zeros(SHAPE, bool)
        for top, left in self.patches:
            self.trained[top : top + 4, left : left + 4] = True
        self.forest = RandomForestClassifier(50, random_state=0).fit(
            image[self.trained], self.truth[self.trained]
        )
        self.stored = np.full((4, *SHAPE), NODATA, np.uint16)
        self.stored[:, self.clear] = np.rint(self.forest.predict_proba(image[self.clear]).T * 10_000)
        self.mapped = self.forest.classes_[self.stored.argmax(axis=0)]

    def _pure_patches(self, code):
        corners = itertools.product(range(0, SHAPE[0], 4), range(0, SHAPE[1], 4))
        pure = (self.truth == code) & self.clear
        return [(top, left) for top, left in corners if pure[top : top + 4, left : left + 4].all()]

    def export(self, folder):
        tiles = []
        for top, left in itertools.product(range(0, SHAPE[0], TILE), range(0, SHAPE[1], TILE)):
            tiles.append(folder / f"probabilities-{top:010}-{left:010}.tif")
            transform = (DEGREES[0] + left * CELL, CELL, 0, DEGREES[3] - top * CELL, 0, -CELL)
            part = self.stored[:, top : top + TILE, left : left + TILE]
            write_raster(tiles[-1], part, transform, "EPSG:4326", NODATA)
        gdal.BuildVRT(str(folder / "probabilities.vrt"), list(map(str, tiles))).FlushCache()
        polygons = [box(top, left, top + 4, left + 4, DEGREES) for top, left in self.patches]
        return folder / "probabilities.vrt", write_layer(folder / "training.gpkg", polygons, "EPSG:4326")


def test_from_a_random_forest_to_a_validated_map(run, tmp_path):
    scene = Scene()
    stack, training = scene.export(tmp_path)
    probabilities = {"PROBABILITIES": stack, "CLASSES": ",".join(map(str, scene.forest.classes_))}
    confidence, classes, strata = (tmp_path / f"{name}.tif" for name in ("confidence", "map", "strata"))
    sample, legend = tmp_path / "sample.gpkg", tmp_path / "legend.csv"
    legend.write_text("code,name\n0,Water\n10,Forest\n20,Crops\n30,Built-up\n")

    run("maxprobability", **probabilities, OUTPUT=confidence, OUTPUT_CLASS=classes)
    assert (read_raster(classes) == scene.mapped)[scene.clear].all()

    built = run("buildstrata", MAP=classes, PROBABILITY=confidence, LEGEND=legend, OUTPUT=strata).json
    hectares = row_hectares(DEGREES, SHAPE[0])[:, None] * scene.clear
    assert len(built["classes"]) == 4 * 3
    assert built["total_ha"] == pytest.approx(hectares.sum())

    away = {"TRAINING": training, "TRAINING_DISTANCE": DISTANCE}
    run("drawsample", MAP=strata, SIZE=900, MIN_PER_STRATUM=30, SEED=1, **away, OUTPUT=sample)
    rows = read_layer(label_from(sample, scene.truth, DEGREES))
    cells = cell_of([row["x"] for row in rows], [row["y"] for row in rows], DEGREES)
    metres = ndimage.distance_transform_edt(~scene.trained, sampling=(30.07, 15.97))
    assert metres[cells].min() > DISTANCE

    # The estimates cover the area away from the training data, known here to within a pixel's width.
    hectares *= metres > DISTANCE + 10
    estimated = run("estimate", SAMPLE=sample, MAP=classes, LEGEND=legend).json
    right = scene.mapped == scene.truth
    assert estimated["total_ha"] == pytest.approx(hectares.sum(), rel=0.01)
    assert covers(estimated["overall_accuracy"], np.average(right, weights=hectares))
    for code in CODES:
        assert covers(estimated["area_ha"][str(code)], hectares[scene.truth == code].sum())

    found = run("calibration", SAMPLE=sample, **probabilities, OUTPUT_HTML=tmp_path / "calibration.html").json
    stated = scene.stored / 10_000
    squares = ((stated - (CODES[:, None, None] == scene.truth)) ** 2).sum(axis=0)
    gap = np.average(stated.max(axis=0) - right, weights=hectares)
    assert found["overall_accuracy"] == pytest.approx(estimated["overall_accuracy"])
    assert covers(found["gap"], gap)
    assert covers(found["brier_score"], np.average(squares, weights=hectares))
    assert (found["units"], found["excluded"], found["names"]["0"]) == (900, {}, "Water")
    assert found["warnings"] == estimated["warnings"]
    # Equal training for unequal classes makes a forest too sure of the rare ones.
    assert set(found["over_confident_classes"]) == {"0", "30"}
    assert found["under_confident_classes"][0] == "10"
    confident = stated.max(axis=0) > 0.8
    assert found["zones"]["confident"]["share"]["estimate"] == pytest.approx(
        np.average(confident, weights=hectares), abs=0.005
    )


def covers(figure, truth):
    return figure["lower"] <= truth <= figure["upper"]
