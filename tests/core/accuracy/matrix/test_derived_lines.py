"""Summaries are found by their numbers, and classes are left alone, in every unit."""

import numpy as np
import pytest

from mapassay.core.accuracy.matrix.derived_lines import derived_lines
from mapassay.core.accuracy.matrix.reading import ErrorMatrix

UNITS = {
    "counts": lambda values: values,
    "shares": lambda values: (values / values.sum()).round(4),
    "per cent": lambda values: (100 * values / values.sum()).round(1),
    "hectares": lambda values: (values * 17.37).round(1),
}
SUMMARIES = (
    lambda right, units: units,
    lambda right, units: (100 * right / units).round(),
    lambda right, units: (100 - 100 * right / units).round(1),
)


def matrices(count):
    random = np.random.default_rng(1)
    for _ in range(count):
        classes, accuracy = random.integers(2, 8), random.uniform(0.6, 0.98)
        chances = (
            random.dirichlet(np.full(classes, 0.5), classes) * (1 - accuracy) + np.eye(classes) * accuracy
        )
        yield random, np.array([random.multinomial(random.integers(20, 200), row) for row in chances], float)


def found(values):
    labels = tuple(f"class {index}" for index in range(len(values)))
    return set(derived_lines(ErrorMatrix("m", labels, labels, values, not (values % 1).any(), (), ())))


@pytest.mark.parametrize("unit", UNITS)
def test_classes_are_left_alone(unit):
    assert not any(found(UNITS[unit](values)) for _, values in matrices(300))


@pytest.mark.parametrize("unit", UNITS)
def test_the_first_of_any_summaries_is_found(unit):
    for random, counts in matrices(100):
        block, classes = UNITS[unit](counts), len(counts)
        chosen = random.permutation(SUMMARIES)[: random.integers(1, 4)]
        values = np.pad(block, (0, len(chosen)))
        for at, summary in enumerate(chosen, classes):
            values[:classes, at] = summary(block.diagonal(), block.sum(axis=1))
            values[at, :classes] = summary(block.diagonal(), block.sum(axis=0))
        assert f"class {classes}" in found(values) or not values[classes].any()


RATES = {
    "accuracy as a share": lambda right, units: (right / units).round(2),
    "error in per cent": lambda right, units: (100 - 100 * right / units).round(1),
    "error cut off": lambda right, units: np.floor(100 * (units - right) / units),
    "error as a share": lambda right, units: (1 - right / units).round(2),
}


@pytest.mark.parametrize("unit", UNITS)
@pytest.mark.parametrize("rate", RATES.values(), ids=RATES)
@pytest.mark.parametrize("axes", [1, 2])
def test_rates_from_the_counts_are_found_beside_rounded_cells(unit, rate, axes):
    counts = np.array([[45, 3, 2], [6, 40, 5], [1, 2, 47]], float)
    values = np.pad(UNITS[unit](counts), (0, 1))
    values[:3, 3], values[3, 3] = rate(counts.diagonal(), counts.sum(axis=1)), rate(132, np.float64(151))
    if axes == 2:
        values[3, :3] = rate(counts.diagonal(), counts.sum(axis=0))
    assert found(values) == found(values.T) == {"class 3"}


@pytest.mark.parametrize("other_axis", [[0, 0, 0], [52, 54, 53]], ids=["empty", "mistyped"])
def test_sums_on_one_axis_are_found(other_axis):
    values = np.array([[45, 3, 2, 50], [6, 40, 4, 50], [1, 2, 47, 50], [*other_axis, 150]], float)
    assert found(values) == found(values.T) == {"class 3"}
    assert found(values[::-1, ::-1]) == {"class 0"}


@pytest.mark.parametrize(
    "values",
    [
        [[3.31, 0, 0.07], [0, 2.66, 0], [0, 0.05, 1.21]],
        [[6.3, 0, 0.2], [0, 93.0, 0], [0, 0, 0.5]],
        [[100, 0, 0], [2, 96, 2], [2, 0, 98]],
    ],
)
def test_small_errors_are_no_error_rates(values):
    assert not found(np.array(values, float))
