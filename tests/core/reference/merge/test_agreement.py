import itertools
import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.reference.merge.agreement import agreement, vote

# A row a reader, a character a unit.
KRIPPENDORFF_2011 = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]
GRIDS = st.lists(st.text("123.", min_size=8, max_size=8), min_size=1, max_size=5)


def readings(grid):
    cells = [
        (unit, int(label), reader)
        for reader, row in enumerate(grid)
        for unit, label in enumerate(row)
        if label != "."
    ]
    return np.array(cells, int).reshape(-1, 3).T


def by_unit(grid):
    return [[label for label in column if label != "."] for column in zip(*grid)]


def slow_alpha(grid):
    units = [labels for labels in by_unit(grid) if len(labels) > 1]
    values = [label for labels in units for label in labels]
    if len(set(values)) < 2:
        return math.nan

    def unlike(labels):
        return sum(one != other for one, other in itertools.permutations(labels, 2)) / (len(labels) - 1)

    return 1 - sum(map(unlike, units)) / unlike(values)


def test_alpha_of_krippendorffs_example_with_four_observers_and_missing_data():
    assert agreement(*readings(KRIPPENDORFF_2011), 6).alpha == pytest.approx(0.743, abs=5e-4)


@given(GRIDS)
def test_alpha_equals_the_definition(grid):
    assert agreement(*readings(grid), 4).alpha == pytest.approx(slow_alpha(grid), nan_ok=True)


@given(GRIDS)
def test_pairs_equal_those_listed_one_by_one(grid):
    matrix, met, alike = np.zeros((4, 4), int), Counter(), Counter()
    for one, other in itertools.combinations(range(len(grid)), 2):
        for first, second in zip(grid[one], grid[other]):
            if "." not in (first, second):
                matrix[int(first), int(second)] += 1
                met[one, other] += 1
                alike[one, other] += first == second
    result = agreement(*readings(grid), 4)
    assert result.matrix.tolist() == matrix.tolist()
    assert result.reader_pairs.tolist() == [[*pair, met[pair], alike[pair]] for pair in sorted(met)]


@given(GRIDS)
def test_the_label_with_most_votes_wins_and_a_tie_has_no_winner(grid):
    unit, label, _ = readings(grid)
    result = vote(unit, label, 8)
    for position, labels in enumerate(by_unit(grid)):
        leaders = [key for key in set(labels) if labels.count(key) == max(map(labels.count, labels))]
        assert result.winner[position] == (int(leaders[0]) if len(leaders) == 1 else -1)
        assert (result.readings[position], result.unanimous[position]) == (len(labels), len(set(labels)) == 1)


def test_agreement_by_class_is_the_share_of_its_readings_that_are_matched():
    assert agreement(*readings(["1112", "1122"]), 3).by_class[1:] == pytest.approx([4 / 5, 2 / 3])
