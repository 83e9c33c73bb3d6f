"""The two designs, drawn again and again from the counts of each stratum's pixels by true class."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array, osr

from mapassay.core.design.allocation import NEYMAN, PROPORTIONAL, allocate
from mapassay.core.design.plan.expectation import from_pilot
from mapassay.core.design.plan.sample_size import Planner
from mapassay.core.design.strata.job import build_strata
from mapassay.core.design.strata.request import StrataRequest
from mapassay.core.geodata.source import RasterSource
from mapassay.core.survey.design import Design
from mapassay.core.survey.estimate import Confidence
from mapassay.core.survey.intervals import proportion_estimates

from .scenes import NODATA

USUAL_FLOOR = 50
BUFFER_PIXELS, EDGE_PIXELS = (1, 3, 10), (1, 3)
PILOT_SHARE, PILOT_FLOOR = 0.3, 20
_UTM_ZONE_18_NORTH = 32618


@dataclass(frozen=True)
class Population:
    pixels: np.ndarray  # by stratum (row) and true class (column)
    map_class: np.ndarray
    target: int

    @classmethod
    def of(cls, scene, strata, class_of=int):
        valid, classes = scene.mapped != NODATA, int(max(scene.mapped.max(), scene.truth.max()))
        cells = strata[valid].astype(np.int32) * classes + scene.truth[valid] - 1
        pixels = np.bincount(cells, minlength=(cells.max() // classes + 1) * classes).reshape(-1, classes)
        codes = np.flatnonzero(pixels.any(axis=1))
        return cls(pixels[codes], np.array([class_of(code) - 1 for code in codes]), scene.target - 1)

    @property
    def sizes(self):
        return self.pixels.sum(axis=1)

    @property
    def weight(self):
        return self.sizes / self.sizes.sum()

    @property
    def truth(self):
        return self.pixels[:, self.target].sum() / self.sizes.sum()

    def draw(self, random, units, earlier=0):
        """Counts of a sample without replacement, from the pixels that an earlier one left."""
        left = self.pixels - earlier
        return np.array([random.multivariate_hypergeometric(*pair) for pair in zip(left, units)])

    def proportional(self, size, floor):
        return allocate(size, self.weight, np.minimum(self.sizes, floor), self.sizes)

    def units_for(self, se, allocation, floor):
        """The size that reaches a standard error, worked out from the true shares."""
        share = self.pixels[:, self.target] / self.sizes
        terms = (self.weight**2 * share * (1 - share))[:, None]
        planner = Planner(self.weight, terms, np.minimum(self.sizes, floor), self.sizes, pixels=self.sizes)
        return int(planner.smallest(allocation, se).sum())

    def estimate(self, counts):
        stratum, true_class = np.nonzero(counts)
        design = Design(stratum, self.sizes, repeats=counts[stratum, true_class].astype(float))
        return proportion_estimates(design.domain().proportion(true_class == self.target), Confidence())[0]


@dataclass(frozen=True)
class Score:
    error: float  # root mean square, so that bias counts against a design
    bias: float  # as a share of the standard error
    coverage: float
    usual_coverage: float  # of estimate +- margin

    @classmethod
    def of(cls, figures, truth):
        errors = np.array([figure.estimate for figure in figures]) - truth
        return cls(
            np.sqrt(np.mean(errors**2)),
            errors.mean() / errors.std(),
            np.mean([not figure.excludes(truth) for figure in figures]),
            np.mean(np.abs(errors) <= [figure.margin for figure in figures]),
        )


@dataclass(frozen=True)
class Comparison:
    usual: Score
    recipe: Score
    usual_units: int  # for the recipe's error
    margin_ratio: float  # the mean margin that the recipe gave, over the mean that it planned


def edge_strata(scene):
    with tempfile.TemporaryDirectory() as folder:
        map_path, strata_path = Path(folder, "map.tif"), Path(folder, "strata.tif")
        dataset = gdal_array.OpenArray(scene.mapped)
        crs = osr.SpatialReference()
        crs.ImportFromEPSG(_UTM_ZONE_18_NORTH)
        dataset.SetSpatialRef(crs)
        dataset.SetGeoTransform((500_000, 10, 0, 4_000_000, 0, -10))
        gdal.Translate(str(map_path), dataset, noData=NODATA, creationOptions=["TILED=YES"])
        target = (str(scene.target),)
        request = StrataRequest(
            RasterSource(str(map_path)),
            buffer_classes=target,
            buffer_pixels=BUFFER_PIXELS,
            edge_classes=target,
            edge_pixels=EDGE_PIXELS,
        )
        built = build_strata(request, strata_path)
        strata = gdal.Open(str(strata_path)).ReadAsArray()
    return Population.of(scene, strata, lambda code: int(built.map_class[str(code)]))


def topped_up(population, size, unseen, random):
    """The estimate after a pilot and its top-up, and the relative margin that the plan expected."""
    pilot_size = max(round(PILOT_SHARE * size), int(np.minimum(population.sizes, PILOT_FLOOR).sum()))
    pilot = population.proportional(pilot_size, PILOT_FLOOR)
    counts = population.draw(random, pilot)
    expectation = from_pilot(population.weight, population.map_class, counts, unseen)
    terms = expectation.relative_area_terms([population.target])
    planner = Planner(population.weight, terms, pilot, population.sizes)
    units = planner.spread(size, planner.weights(NEYMAN, size))
    counts = counts + population.draw(random, units - pilot, counts)
    return population.estimate(counts), Confidence().z * planner.worst_se(units)


def compare(scene, size, unseen, replicates, seed):
    random = np.random.default_rng(seed)
    classes, strata = Population.of(scene, scene.mapped), edge_strata(scene)
    units = classes.proportional(size, USUAL_FLOOR)
    usual = [classes.estimate(classes.draw(random, units)) for _ in range(replicates)]
    figures, planned = zip(*(topped_up(strata, size, unseen, random) for _ in range(replicates)))
    recipe = Score.of(figures, strata.truth)
    return Comparison(
        Score.of(usual, classes.truth),
        recipe,
        classes.units_for(recipe.error, PROPORTIONAL, USUAL_FLOOR),
        np.mean([figure.relative_margin for figure in figures]) / np.mean(planned),
    )
