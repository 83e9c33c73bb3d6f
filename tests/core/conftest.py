import re
import xml.etree.ElementTree as ET
from dataclasses import replace

import numpy as np
import pytest

from mapassay.core.accuracy.estimate.bootstrap import bootstrap
from mapassay.core.accuracy.estimate.paired_difference import paired_difference
from mapassay.core.accuracy.estimate.report.page import estimation_html
from mapassay.core.accuracy.estimate.result import Estimation, SecondMap, Subregion
from mapassay.core.accuracy.estimate.unit_outcomes import UnitOutcomes
from mapassay.core.accuracy.estimators import Assessor
from mapassay.core.checks import Checked
from mapassay.core.geodata.counting.class_areas import PLANAR, AreaBasis, ClassAreas
from mapassay.core.legend import Legend
from mapassay.core.messages import tr
from mapassay.core.progress import SILENT
from mapassay.core.report.run import Run
from mapassay.core.sample.class_pairs import ClassPairs
from mapassay.core.sample.summary import NONE, SIMPLE, STRATIFIED, DesignSummary, StratumSummary
from mapassay.core.survey.design import Design
from mapassay.core.survey.estimate import Confidence

OLOFSSON_COUNTS = [[66, 0, 5, 4], [0, 55, 8, 12], [1, 0, 153, 11], [2, 1, 9, 313]]
OLOFSSON_HECTARES = [18_000, 13_500, 288_000, 580_500]
OLOFSSON_NAMES = ["Deforestation", "Forest gain", "Stable forest", "Stable non-forest"]
BASIS = AreaBasis(PLANAR, "EPSG:32618", 900.0)


def legend_of(keys, names, colors):
    return Legend(dict(zip(keys, names)), dict(zip(keys, colors))).completed(keys)


def make_estimation(
    counts=OLOFSSON_COUNTS,
    sizes=OLOFSSON_HECTARES,
    names=OLOFSSON_NAMES,
    colors=(),
    kind=STRATIFIED,
    hectares=True,
    interval="bounded",
    left_out=None,
):
    """By default the example of Olofsson et al. 2014. `left_out` goes to the first stratum."""
    counts, sizes = np.array(counts), np.array(sizes, float)
    keys = tuple(str(code + 1) for code in range(len(counts)))
    legend, confidence = legend_of(keys, names, colors), Confidence(interval=interval)
    mapped, reference = (np.repeat(index, counts[counts > 0]) for index in np.nonzero(counts))
    total = float(sizes.sum()) if hectares and kind != NONE else None
    pooled = kind in (SIMPLE, NONE)
    codes, stratum = np.unique(mapped * (not pooled), return_inverse=True)
    stratum_sizes = sizes.sum(keepdims=True) if pooled else sizes[codes]
    strata = tuple(
        StratumSummary(
            keys[code],
            legend.name(keys[code]),
            size / sizes.sum(),
            np.ceil(size / 0.09),
            size if total else None,
            units,
            (left_out or {}) if code == 0 else {},
            units == 1,
        )
        for code, size, units in zip(codes, stratum_sizes, np.bincount(stratum))
    )
    source = tr("The sample records its design.")
    holds = None if pooled else np.eye(len(keys), dtype=bool)[codes]
    assessor = Assessor(Design(stratum, stratum_sizes), keys, total, confidence)
    return Estimation(
        "2020",
        assessor.assess(ClassPairs.of_labels(mapped, reference), holds),
        legend,
        total,
        None if kind == NONE else dict(zip(keys, sizes / sizes.sum())),
        (),
        Checked(),
        DesignSummary(kind, strata, source, not pooled, basis=BASIS, excluded=left_out or {}),
        confidence,
    )


def make_full_estimation(regions=3, units=600, second_error=0.3, has_map=True, names=OLOFSSON_NAMES):
    """With subregions (the last one empty), a second map, a bootstrap, locations and training data."""
    random = np.random.default_rng(1)
    mapped = np.arange(units) % 4
    reference = np.where(random.random(units) < 0.15, random.integers(0, 4, units), mapped)
    other = np.where(random.random(units) < second_error, (mapped + 1) % 4, mapped)
    region = random.integers(0, regions, units)
    base = make_estimation(np.bincount(4 * mapped + reference).reshape(4, 4), names=names)
    design = Design(mapped, np.array(OLOFSSON_HECTARES, float))
    assessor = Assessor(design, base.assessment.classes, base.total_ha, base.confidence, has_map)
    first, second = (
        ClassPairs.of_labels(labels, reference) for labels in (mapped if has_map else reference, other)
    )
    parts = [
        Subregion(
            f"{names[0]} {part}",
            assessor.assess(first.subset(region == part)),
            units=int((region == part).sum()),
        )
        for part in np.unique(region)
    ]
    x, y = random.uniform(10, 14, units), random.uniform(59, 61, units)
    rows = np.arange(units)
    outcomes = UnitOutcomes(
        rows, range(1, units + 1), x, y, "", True, mapped, reference, [""] * units, rows < 7
    )
    shared = replace(
        base,
        assessment=assessor.assess(first),
        subregions=(*parts, Subregion(names[1], None)),
        bootstrap=bootstrap(assessor, first, 200, 5, SILENT),
    )
    if not has_map:
        return replace(shared, has_map=False, mapped_share=None)
    return replace(
        shared,
        second_map=SecondMap(names[2], assessor.assess(second), paired_difference(assessor, first, second)),
        outcomes=outcomes,
        training_distance=30,
    )


def make_class_areas(pixels=(300, 100), names=("Forest", "Water"), colors=(), basis=BASIS):
    keys = tuple(str(code + 1) for code in range(len(pixels)))
    hectares = (
        {key: count * basis.cell_m2 / 1e4 for key, count in zip(keys, pixels)} if basis.cell_m2 else None
    )
    excluded = {"nodata": 1234, "ignored": 0}
    return ClassAreas(
        "2020", legend_of(keys, names, colors), dict(zip(keys, pixels)), hectares, basis, excluded
    )


class Page:
    """A report, read by a strict XML parser, so that a malformed one fails every test."""

    def __init__(self, html):
        self.root = ET.fromstring(html)  # noqa: S314

    @staticmethod
    def words(element):
        return re.sub(r"\s+", " ", "".join(element.itertext())).strip()

    def text(self, anchor=None):
        return self.words(self.root.find(f".//*[@id='{anchor}']" if anchor else "body"))

    def figure(self, title):
        (found,) = (figure for figure in self.root.iter("figure") if self.words(figure[0]) == title)
        return found

    def rows(self, title):
        """The cells of each row, by the row's name."""
        return {
            self.words(next(row.iter("bdi"), row[0])): [self.words(cell) for cell in row[1:]]
            for row in self.figure(title).find(".//tbody")
        }


@pytest.fixture(scope="session")
def estimation_of():
    return make_estimation


@pytest.fixture(scope="session")
def class_areas_of():
    return make_class_areas


@pytest.fixture(scope="session")
def full_estimation_of():
    return make_full_estimation


@pytest.fixture(scope="session")
def report():
    return lambda estimation, **run: Page(estimation_html(estimation, Run(**run)))


@pytest.fixture(scope="session")
def read():
    return Page
