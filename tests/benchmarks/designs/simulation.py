"""The two designs, drawn again and again from a map's pixels in memory."""

import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array, osr

from mapassay.core.design.allocation import allocate
from mapassay.core.design.draw.curve import curve_positions
from mapassay.core.design.draw.spread import spaced_points
from mapassay.core.design.one_step.job import DesignRequest, plan_design
from mapassay.core.design.one_step.usual import USUAL_FLOOR
from mapassay.core.design.strata.job import build_strata
from mapassay.core.design.strata.request import StrataRequest
from mapassay.core.geodata.raster import Raster
from mapassay.core.geodata.source import RasterSource
from mapassay.core.survey.design import Design
from mapassay.core.survey.estimate import Confidence
from mapassay.core.survey.intervals import proportion_estimates
from mapassay.core.survey.randomness import Stream

from .scenes import NODATA

_UTM_ZONE_18_NORTH = 32618


@dataclass(frozen=True)
class Score:
    variance: float  # exact
    se: float  # the mean of those reported
    width: float  # of the bounded interval
    bias: float  # as a share of the standard error
    coverage: float
    margin: float  # the mean of those reported, as the plan states it


@dataclass(frozen=True)
class Population:
    """For each stratum, whether each of its pixels counts, in the order of the curve."""

    strata: list
    relative: bool  # margins are shares of the estimate

    @property
    def sizes(self):
        return np.array(list(map(len, self.strata)))

    def usual(self, size, replicates, seed):
        sizes, random = self.sizes, np.random.default_rng(seed)
        units = allocate(size, sizes / sizes.sum(), np.minimum(sizes, USUAL_FLOOR), sizes)
        shares = np.array([pixels.mean() for pixels in self.strata])
        found = [
            np.arange(count)[:, None]
            < random.hypergeometric(pixels.sum(), (~pixels).sum(), count, replicates)
            for pixels, count in zip(self.strata, units)
        ]
        return self._score(found, shares * (1 - shares) / units * (sizes - units) / (sizes - 1), None)

    def spread(self, units, replicates, seed):
        found, variances = [], []
        for number, (pixels, count) in enumerate(zip(self.strata, units)):
            stream = Stream(seed, f"{number} of {len(pixels)} for {count}")
            ranks = np.array([spaced_points(len(pixels), count, stream) for _ in range(replicates)])
            found.append(pixels[ranks.T.astype(np.int64)])
            running, ends = np.append(0, pixels.cumsum()), np.linspace(0, len(pixels), count + 1)
            parts = np.diff(np.interp(ends, np.arange(len(running)), running)) * count / len(pixels)
            variances.append((parts * (1 - parts)).mean() / count)
        return self._score(found, np.array(variances), np.arange(sum(units)))

    def _score(self, found, variances, curve):
        """`found` has a row for each unit of each stratum, and a column for each sample."""
        sizes, truth = self.sizes, sum(pixels.sum() for pixels in self.strata) / self.sizes.sum()
        design = Design(np.repeat(np.arange(len(sizes)), list(map(len, found))), sizes, curve=curve)
        domain, samples = design.domain(), np.concatenate(found).T
        figures = [proportion_estimates(domain.proportion(sample), Confidence())[0] for sample in samples]
        variance = (sizes / sizes.sum()) ** 2 @ variances
        return Score(
            variance,
            np.mean([figure.se for figure in figures]),
            np.mean([figure.upper - figure.lower for figure in figures]),
            (np.mean([figure.estimate for figure in figures]) - truth) / variance**0.5,
            np.mean([not figure.excludes(truth) for figure in figures]),
            np.mean([figure.margin for figure in figures]) / (truth if self.relative else 1),
        )


@dataclass(frozen=True)
class Comparison:
    """The first three say how many times fewer labels the designed sample needs."""

    by_error: float
    by_se: float
    by_width: float
    bias: float
    coverage: float
    margin_ratio: float  # obtained over planned


def compare(scene, sizes, replicates, seed):
    """A comparison for each size."""
    with tempfile.TemporaryDirectory() as folder:
        source = _written(Path(folder, "map.tif"), scene.mapped, NODATA)
        layers = [] if scene.evidence is None else [scene.evidence.astype(np.float32)]
        evidence = tuple(_written(Path(folder, "evidence.tif"), layer, np.nan) for layer in layers)
        targets = () if scene.target is None else (str(scene.target),)
        request = DesignRequest(StrataRequest(source, likely_classes=targets, evidence=evidence), seed)
        built = build_strata(request.for_strata(), Path(folder, "strata.tif"))
        strata, grid = gdal.Open(str(Path(folder, "strata.tif"))).ReadAsArray(), Raster.open(source).grid
    rows, columns = np.nonzero(scene.mapped != NODATA)
    order = np.argsort(curve_positions(grid, rows, columns))
    mapped, truth, strata = (
        values[rows[order], columns[order]] for values in (scene.mapped, scene.truth, strata)
    )
    counts = truth == (scene.target or mapped)
    classes = Population([counts[mapped == code] for code in np.unique(mapped)], bool(targets))
    parts = Population([counts[strata == int(key)] for key in built.areas.classes], bool(targets))
    for size in sizes:
        plan = plan_design(replace(request, size=size), built).chosen
        usual = classes.usual(size, replicates // 4, seed)  # only its means are needed
        ours = parts.spread(list(plan.units.values()), replicates, seed)
        yield Comparison(
            usual.variance / ours.variance,
            (usual.se / ours.se) ** 2,
            (usual.width / ours.width) ** 2,
            ours.bias,
            ours.coverage,
            ours.margin / plan.goal_margin,
        )


def _written(path, values, nodata):
    dataset, crs = gdal_array.OpenArray(np.ascontiguousarray(values)), osr.SpatialReference()
    crs.ImportFromEPSG(_UTM_ZONE_18_NORTH)
    dataset.SetSpatialRef(crs)
    dataset.SetGeoTransform((500_000, 10, 0, 4_000_000, 0, -10))
    gdal.Translate(str(path), dataset, noData=nodata, creationOptions=["TILED=YES"])
    return RasterSource(str(path))
