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
