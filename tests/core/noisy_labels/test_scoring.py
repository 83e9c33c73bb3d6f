from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mapassay.core.noisy_labels.scoring.blocks import Block, Layer
from mapassay.core.noisy_labels.scoring.rules import BinaryRule, MulticlassRule, at_least
from mapassay.core.noisy_labels.scoring.scores import margins, scores
from mapassay.core.noisy_labels.scoring.subpatches import Size, edges
from mapassay.core.noisy_labels.scoring.sweep import Sweep, Totals
from support.plain_arla import INVALID, aggregated, matrix

SENSITIVITIES = (0.1, 12.5, 25, 33.3, 100 / 3, 50, 100)
SHARES = tuple(Fraction(str(value)) / 100 for value in SENSITIVITIES)


def blocks(pair, height, width, binary):
    for top in range(0, pair.shape[1], height):
        for left in range(0, pair.shape[2], width):
            part = pair[:, top : top + height, left : left + width]
            codes = (0, 1) if binary else tuple(np.unique(part[part != INVALID]).tolist())
            layers = [
                Layer(
                    np.searchsorted(codes, side).astype(np.uint8),
                    None if (side != INVALID).all() else side != INVALID,
                )
                for side in part
            ]
            yield Block(top, left, codes, *layers)


@settings(max_examples=120)
@given(
    shape=st.tuples(st.integers(1, 40), st.integers(1, 40)),
    window=st.tuples(st.integers(3, 40), st.integers(3, 40)),
    sizes=st.lists(
        st.builds(Size, st.none() | st.integers(1, 45), st.sampled_from([1, 1, 2, 3, 7, 50])),
        min_size=1,
        max_size=3,
    ),
    gaps=st.tuples(*[st.sampled_from([0, 0.2, 0.9])] * 2),
    priority=st.sampled_from([None, None, (), (7,), (7, 2)]),
    seed=st.integers(0, 999),
)
def test_the_sweep_equals_a_plain_loop(shape, window, sizes, gaps, priority, seed):
    random, binary = np.random.default_rng(seed), priority is None
    pair = random.choice([0, 0, 1] if binary else [-3, -3, 2, 2, 7, 300], (2, *shape))
    pair[random.random(pair.shape) < np.reshape(gaps, (2, 1, 1))] = INVALID
    rule = BinaryRule(SHARES) if binary else MulticlassRule(SHARES, tuple((code, None) for code in priority))
    sweep = Sweep(*shape, tuple(sizes), rule, (0, 2))
    totals, parts = Totals(sweep), list(blocks(pair, *window, binary))
    for index in random.permutation(len(parts)):
        matrices, pieces, _ = sweep.count(parts[index])
        totals.add(matrices, pieces)
        if index % 3 == 0:
            totals.matrices()
    found = totals.matrices()

    expected = [
        [aggregated(side, *size, value, priority) for side in pair]
        for size in sizes
        for value in SENSITIVITIES
    ]
    assert found.by_setting.tolist() == [matrix(*sides, found.codes) for sides in (pair, *expected)]
    assert found.unpredicted.tolist() == [
        ((pair[0] == INVALID) & (pair[1] == code)).sum() for code in found.codes
    ]
    painted = np.zeros_like(pair)
    for part in parts:
        painted[:, part.top : part.top + window[0], part.left : part.left + window[1]] = sweep.aggregated(
            part, totals.verdicts(), np.int32
        )
    assert (np.where(pair == INVALID, INVALID, painted) == expected[2]).all()


@pytest.mark.parametrize("sizes", [(Size(1, 1),), (Size(16, 1), Size(None, 1)), (Size(300, 1), Size(257, 1))])
def test_counts_do_not_overflow_their_narrow_types(sizes):
    pair = np.ones((2, 600, 1100), int)
    pair[0, :, :3] = INVALID
    sweep = Sweep(600, 1100, sizes, BinaryRule(SHARES))
    totals = Totals(sweep)
    for strip in sweep.strips(*blocks(pair, 600, 1100, binary=True)):
        totals.add(*sweep.count(strip)[:2])
    assert (totals.matrices().by_setting == [[0, 0], [0, 600 * 1097]]).all()


@given(st.booleans(), st.integers(0, 999))
def test_tiles_counted_together_get_the_counts_of_each_alone(binary, seed):
    random = np.random.default_rng(seed)
    pairs = random.choice([0, 0, 1] if binary else [2, 2, 5, 7], (4, 2, 50, 57))
    pairs[random.random(pairs.shape) < random.choice([0, 0.3], (4, 2, 1, 1))] = INVALID
    tiles = [block for pair in pairs for block in blocks(pair, 50, 57, binary)]
    rule = BinaryRule(SHARES) if binary else MulticlassRule(SHARES, ((7, None),))
    sweep = Sweep(50, 57, (Size(None, 3), Size(None, 49), Size(4, 1), Size(1, 1)), rule)
    for tile, together in zip(tiles, sweep.count_scenes(tiles)):
        alone = sweep.count(tile).matrices
        assert np.array_equal(together.by_setting, alone.by_setting)
        assert np.array_equal(together.unpredicted, alone.unpredicted)


def test_the_first_runs_are_the_longer_ones_in_whole_and_partial_patches():
    assert edges(Size(None, 4), 10).tolist() == [0, 3, 6, 8, 10]
    assert edges(Size(7, 3), 18).tolist() == [0, 3, 5, 7, 10, 12, 14, 16, 17, 18]


@given(st.integers(1, 10**11), st.sampled_from(SHARES), st.integers(-1, 1), st.integers(0, 300))
def test_the_threshold_is_exact_for_any_total(total, share, step, room):
    count = min(max(int(share * total) + step, 0), total)
    reached = at_least(np.array([[count, 0]]), np.array([[total, total + room]]), [share])
    assert reached[0, 0, 0] == (count >= share * total)


def test_scores_by_hand_and_undefined_ones():
    assert scores(margins(np.array([[50.0, 10], [5, 35]])), True) == pytest.approx(
        [35 / 40, 35 / 45, 70 / 85, 35 / 50, 0.85, (35 * 50 - 5 * 10) / (40 * 45 * 55 * 60) ** 0.5]
    )
    dry = scores(margins(np.array([[9.0, 0], [0, 0]])), True)
    assert np.isnan(dry).tolist() == [True, True, True, True, False, True]
