import re
import xml.etree.ElementTree as ET

import numpy as np
import pytest

from mapassay.core.legend import Legend
from mapassay.core.messages import tr
from mapassay.core.results.class_areas import PLANAR, AreaBasis, ClassAreas
from mapassay.core.results.estimation import (
    NONE,
    SIMPLE,
    STRATIFIED,
    DesignSummary,
    Estimation,
    StratumSummary,
)
from mapassay.core.stats.accuracy import Assessor
from mapassay.core.stats.design import Design, Readings
from mapassay.core.stats.figures import Confidence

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
        )
        for code, size, units in zip(codes, stratum_sizes, np.bincount(stratum))
    )
    holds = None if pooled else np.eye(len(keys), dtype=bool)[codes]
    assessor = Assessor(Design(stratum, stratum_sizes), keys, total, confidence)
    return Estimation(
        "2020",
        assessor.assess(Readings.of_labels(mapped, reference), holds),
        legend,
        DesignSummary(kind, strata, tr("The sample records its design."), not pooled, basis=BASIS),
        confidence,
        total,
        None if kind == NONE else dict(zip(keys, sizes / sizes.sum())),
        left_out or {},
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
def read():
    return Page
