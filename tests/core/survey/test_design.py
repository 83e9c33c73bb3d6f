"""Means, totals, ratios and their combinations, against R's `survey` and against the textbook."""

import csv

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.survey.design import Design
from support.answers import assert_figure, exactly, expected_of


def read_case(known_answers, case):
    def columns(name):
        with (known_answers / case / name).open(encoding="utf-8") as file:
            return {header: np.array(cells) for header, *cells in zip(*csv.reader(file))}

    sample, strata = columns("sample.csv"), columns("strata.csv")
    stratum = (sample["stratum"][:, None] == strata["stratum"]).argmax(axis=1)
    return sample, Design(stratum, strata["area_ha"].astype(float)), expected_of(known_answers, case)


def figure(statistic):
    return {"estimate": statistic.estimate[0], "se": statistic.se[0]}


def test_the_mean_and_total_of_a_quantity_are_rs(known_answers):
    sample, design, expected = read_case(known_answers, "continuous")
    reference, first, second = (sample[name].astype(float) for name in ("reference", "map", "second_map"))
    assert_figure(figure(design.mean(reference)), expected["mean"])
    assert_figure(figure(design.total(reference)), expected["total"])
    squared_errors = design.mean(np.column_stack([first - reference, second - reference]) ** 2)
    assert_figure(figure(squared_errors.combine(np.array([-1, 1]))), expected["mse_difference"])


def test_a_contrast_of_periods_is_rs(known_answers):
    sample, design, expected = read_case(known_answers, "dates")
    forest = np.column_stack([sample[f"ref_{year}"] == "1" for year in (2010, 2015, 2018, 2020)])
    losses, coefficients = design.total(forest[:, :-1] & ~forest[:, 1:]), np.array([-1, 1, 1]) / 5
    assert_figure(figure(losses.combine(coefficients)), expected["contrast"])
    assert coefficients @ losses.covariance @ coefficients == exactly(expected["contrast"]["se"] ** 2)


@given(st.integers(0, 9999), st.integers(1, 4), st.integers(1, 3), st.booleans())
def test_a_domains_totals_and_ratios_follow_the_textbook(seed, strata, cluster_size, fpc):
    random = np.random.default_rng(seed)
    clusters = random.integers(2, 12, strata)
    stratum = np.repeat(np.arange(strata), clusters * cluster_size)
    pixels = random.integers(100, 10**4, strata).astype(float)
    values, inside = random.uniform(1, 9, (len(stratum), 2)), random.random(len(stratum)) < 0.6
    inside[0] = True
    design = Design(stratum, pixels, pixels, fpc, np.arange(len(stratum)) // cluster_size)
    domain = design.domain(np.flatnonzero(inside))

    by_cluster = (values * inside[:, None]).reshape(-1, cluster_size, 2).mean(axis=1)
    parts = list(zip(pixels, np.split(by_cluster, np.cumsum(clusters)[:-1])))
    totals = sum(size * rows.mean(axis=0) for size, rows in parts)
    covariance = sum(
        size * (size - fpc * len(rows) * cluster_size) * np.cov(rows.T) / len(rows) for size, rows in parts
    )
    found = domain.total(values[inside])
    assert found.estimate == pytest.approx(totals)
    assert found.covariance == pytest.approx(covariance)
    slopes = np.array([1 / totals[1], -totals[0] / totals[1] ** 2])
    ratio = domain.ratio(*values[inside].T)
    assert ratio.estimate[0] == pytest.approx(totals[0] / totals[1])
    assert ratio.se[0] ** 2 == pytest.approx(slopes @ covariance @ slopes)


def test_a_lone_unit_gets_the_largest_variance_that_the_values_allow():
    design = Design(np.array([0, 1, 1]), np.array([20.0, 80]))
    assert design.mean(np.array([3, 7, 7])).se[0] == pytest.approx(0.2 * 7 / 2)
    shares = design.mean(np.array([[True, False]] * 3))
    assert shares.se == pytest.approx([0.2 / 2] * 2)
    contrast = np.array([-1, 1])
    assert shares.combine(contrast).se[0] ** 2 == pytest.approx(contrast @ shares.covariance @ contrast)


def test_a_ratio_to_nothing_is_undefined():
    found = Design(np.zeros(3, int), np.ones(1)).ratio(np.zeros(3), np.zeros(3))
    assert np.isnan([found.estimate, found.se]).all()


def test_an_undefined_estimate_spoils_only_the_combinations_that_use_it():
    design = Design(np.zeros(3, int), np.ones(1))
    found = design.ratio(np.array([[1, 0], [2, 0], [3, 0]]), np.array([[1, 0]] * 3)).combine(np.eye(2))
    assert [*found.estimate, *found.se] == pytest.approx([2, np.nan, 3**-0.5, np.nan], nan_ok=True)


def test_an_empty_domain_has_a_total_of_0_and_no_mean():
    nowhere = Design(np.zeros(3, int), np.ones(1)).domain(np.zeros(0, int))
    assert nowhere.total(np.zeros(0)).estimate == 0
    assert np.isnan(nowhere.mean(np.zeros(0)).estimate)
