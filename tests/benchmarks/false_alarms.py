"""How often the checks refuse an honest sample: `make alarms`."""

import argparse
import collections
import itertools
import tempfile
from pathlib import Path

import numpy as np
from scipy import ndimage

from mapassay.core.checks import CHECKS
from mapassay.core.design.draw.job import DrawRequest, draw_sample
from mapassay.core.design.draw.sizes import SizeRequest
from mapassay.core.errors import DesignError
from mapassay.core.geodata.lookup import Points
from mapassay.core.geodata.source import RasterSource
from mapassay.core.progress import Progress
from mapassay.core.sample.reading import read_sample
from mapassay.core.sample.request import MapSource, Places, SampleRequest, StatedDesign
from mapassay.core.tables.table import Table

from ..support.geodata import cell_of, write_raster

KINDS = ("stratified", "simple", "systematic", "topped-up", "half-labelled")
SIZES = (30, 100, 400, 2000)
SIDES = (60, 150, 400, 700)
ONE_THREAD = Progress(threads=1)


def landscape(random, path):
    """Patchy classes with a trend across the map, the rarest down to 0.1%, and errors in patches too."""
    side = random.choice(SIDES)

    def smooth():
        noise = ndimage.uniform_filter(random.normal(size=(side, side)), random.integers(1, side // 6))
        return noise / noise.std()

    height = smooth() + random.uniform(0, 4) * np.linspace(0, 1, side)
    shares = np.append(10 ** random.uniform(-3, -1), random.dirichlet(np.ones(random.integers(1, 7)) * 2))
    limits = np.quantile(height, np.cumsum(shares / shares.sum())[:-1])
    mapped, truth = (np.digitize(surface, limits) + 1 for surface in (height, height + 0.3 * smooth()))
    if random.random() < 0.3:
        mapped[np.tri(side, dtype=bool) & (smooth() > -0.5)] = 0
    truth = np.where(np.isin(truth, mapped), truth, mapped)
    return RasterSource(str(write_raster(path, mapped.astype(np.uint8), nodata=0))), truth


def labelled(sample, truth):
    columns = {name: values for name, (_, values) in sample.columns().items()}
    columns["reference"] = truth[cell_of(sample.x, sample.y)].tolist()
    return columns, Points(sample.x, sample.y, sample.crs)


def honest_sample(kind, size, source, truth, random):
    def draw(design, units, earlier=None):
        seed, floor = int(random.integers(1, 10**9)), int(random.choice([2, 20, 50]))
        request = DrawRequest(seed, design, SizeRequest(units, min_per_stratum=floor), earlier=earlier)
        return labelled(draw_sample(source, request, progress=ONE_THREAD), truth)

    columns, points = draw(kind if kind in ("simple", "systematic") else "stratified", size)
    if kind == "topped-up":
        columns, points = draw("stratified", size * 3 // 2, (Table("pilot", columns), points))
    if kind == "half-labelled":
        columns["reference"][size // 2 :] = [None] * len(columns["reference"][size // 2 :])
    return columns, points


def failed_checks(kind, columns, points, source, as_ours):
    """The sample as we stored it, or as bare points from another tool with their design stated."""
    stated = StatedDesign() if as_ours else StatedDesign("simple" if kind in KINDS[1:3] else "stratified")
    table = Table("sample", columns if as_ours else {"reference": columns["reference"]})
    request = SampleRequest(table, Places(points), map=MapSource(source), design=stated, accept=tuple(CHECKS))
    return tuple(read_sample(request, ONE_THREAD).checked.accepted)


def simulate(landscapes, seed, folder):
    """The failed checks of each sample that can be estimated, by kind."""
    random, outcomes = np.random.default_rng(seed), collections.defaultdict(list)
    for number in range(landscapes):
        source, truth = landscape(random, Path(folder, f"{number}.tif"))
        for kind, size in itertools.product(KINDS, SIZES):
            try:
                columns, points = honest_sample(kind, size, source, truth, random)
                for as_ours in (True, False):
                    outcomes[kind].append(failed_checks(kind, columns, points, source, as_ours))
            except DesignError as error:
                # These follow from the sample's size, and are no verdict on its honesty.
                if error.code not in ("empty_strata", "size_not_above_earlier"):
                    raise
    return outcomes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="make alarms", description=__doc__)
    parser.add_argument("--landscapes", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name, found in simulate(options.landscapes, options.seed, scratch).items():
            alarms = collections.Counter(itertools.chain(*found))
            print(f"{name}: {sum(map(bool, found))} of {len(found):,} refused", dict(alarms) or "")
