"""Coverage of the intervals for quantities and for weighted samples: `make quantities`."""

import argparse
from collections import defaultdict

import numpy as np

from mapassay.core.accuracy.estimators import Assessor
from mapassay.core.accuracy.quantity.estimators import common_regression, map_errors, separate_regression
from mapassay.core.sample.class_pairs import ClassPairs
from mapassay.core.survey.design import Design
from mapassay.core.survey.estimate import Confidence
from mapassay.core.survey.skewed import skewed_estimates

PIXELS, LEVEL = 200_000, Confidence()


def height(random):
    truth = random.normal(20, 5, PIXELS)
    return truth, 4 + 0.8 * truth + random.normal(0, 3, PIXELS)


def biomass(random):
    truth = random.lognormal(4, 0.9, PIXELS)
    return truth, 1.6 * truth**0.9 * random.lognormal(0, 0.3, PIXELS)


def rare_cover(random):
    truth = 100 * random.beta(1, 2, PIXELS) * (random.random(PIXELS) < 0.15)
    missed = random.random(PIXELS) < 0.1
    return truth, np.clip(
        truth * ~missed * random.normal(1, 0.25, PIXELS) + random.normal(0, 3, PIXELS), 0, 100
    )


def quantity_hits(land, size, stratified, random, replicates):
    truth, mapped = land(random)
    error = mapped - truth
    stratum = (
        np.searchsorted(np.quantile(mapped, [0.6, 0.9]), mapped) if stratified else np.zeros(PIXELS, int)
    )
    members = [np.flatnonzero(stratum == position) for position in np.unique(stratum)]
    means, sizes = np.array([mapped[own].mean() for own in members]), np.bincount(stratum).astype(float)
    true = dict.fromkeys(("mean", "regression", "separate"), truth.mean())
    true.update(mean_error=error.mean(), mae=np.abs(error).mean(), rmse=(error**2).mean() ** 0.5)
    true["efficiency"] = 1 - (error**2).mean() / truth.var()
    for _ in range(replicates):
        units = np.concatenate([random.choice(own, round(size / len(members))) for own in members])
        design, y, x = Design(stratum[units], sizes), truth[units], mapped[units]
        found = {
            "mean": skewed_estimates(design.mean(y), LEVEL)[0],
            "regression": common_regression(design, y, x, mapped.mean(), LEVEL).mean,
            "separate": separate_regression(design, y, x, means, LEVEL).mean,
            **vars(map_errors(design.domain(), y, x, LEVEL)),
        }
        yield {name: not found[name].excludes(value) for name, value in true.items()}


def weighted_hits(size, per_cluster, random, replicates):
    """Blocks of 100 pixels are drawn with unequal chances, and then some pixels in each."""
    blocks = np.repeat(random.choice(3, PIXELS // 100, p=[0.6, 0.35, 0.05]), 100)
    truth = np.where(random.random(PIXELS) < 0.6, blocks, random.choice(3, PIXELS, p=[0.6, 0.35, 0.05]))
    mapped = np.where(random.random(PIXELS) < 0.8, truth, random.integers(0, 3, PIXELS))
    chance = random.lognormal(0, 0.6, PIXELS // 100)
    chance /= chance.sum()
    cluster = np.repeat(np.arange(size // per_cluster), per_cluster)
    for _ in range(replicates):
        block = random.choice(len(chance), size // per_cluster, p=chance)[cluster]
        units, weights = 100 * block + random.integers(0, 100, size), 100 / (size * chance[block])
        design = Design(
            0 * cluster,
            weights.sum(keepdims=True),
            cluster=cluster,
            unit_area=weights,
            areas_known=False,
            weighted=True,
        )
        found = Assessor(design, tuple("abc"), weights.sum()).assess(
            ClassPairs.of_labels(mapped[units], truth[units])
        )
        yield {
            "overall": not found.overall_accuracy.excludes((mapped == truth).mean()),
            **{
                f"area {key}": not found.area_ha[key].excludes((truth == code).sum())
                for code, key in enumerate("abc")
            },
        }


def print_case(name, hits):
    covered = defaultdict(list)
    for replicate in hits:
        for figure, hit in replicate.items():
            covered[figure].append(hit)
    print(
        name, *(f"{figure} {np.mean(found):.1%}" for figure, found in covered.items()), sep=" | ", flush=True
    )


def main():
    parser = argparse.ArgumentParser(prog="make quantities", description="Simulate 95% confidence intervals.")
    parser.add_argument("--replicates", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = np.random.default_rng(options.seed)
    for size in (50, 150, 400):
        for land in (height, biomass, rare_cover):
            for stratified in (False, True):
                name = f"{land.__name__}, {'stratified' if stratified else 'simple'}, {size} units"
                print_case(name, quantity_hits(land, size, stratified, random, options.replicates))
        for per_cluster in (1, 5):
            print_case(
                f"weights, {per_cluster} a cluster, {size} units",
                weighted_hits(size, per_cluster, random, options.replicates),
            )


if __name__ == "__main__":
    main()
