"""Comparing JSON results with the known answers."""

import json

import numpy as np
import pytest

BY_CLASS = ("users_accuracy", "producers_accuracy", "f1", "iou", "area_proportion", "area_ha")


def expected_of(known_answers, case):
    return json.loads((known_answers / case / "expected.json").read_text(encoding="utf-8"))


def exactly(value):
    return pytest.approx(value, rel=1e-9, abs=1e-12)


def assert_figure(found, expected, where=""):
    expected = expected or {"estimate": None, "se": None}
    assert (found["estimate"], found["se"]) == exactly((expected["estimate"], expected["se"])), where


def assert_matches(found, expected, classes):
    """Everything that the known answer gives must be equal to 1e-9."""
    order = [found["classes"].index(key) for key in classes]
    assert len(order) == len(found["classes"])
    for name in ("overall_accuracy", "kappa"):
        if name in expected:
            assert_figure(found[name], expected[name], name)
    for name in BY_CLASS:
        for key, figure in expected.get(name, {}).items():
            assert_figure(found[name][key], figure, f"{name} of {key}")
    for name in ("matrix", "matrix_se"):
        if name in expected:
            assert np.array(found[name])[np.ix_(order, order)] == exactly(np.array(expected[name])), name
    if "disagreement" in expected:
        assert found["disagreement"]["overall"] == exactly(expected["disagreement"]["overall"])
        for key, parts in expected["disagreement"]["by_class"].items():
            assert found["disagreement"]["by_class"][key] == exactly(parts)


def assert_known(found, expected, where=""):
    """Every figure of the known answer, at any depth."""
    if isinstance(expected, dict) and "se" in expected:
        assert_figure(found, expected, where)
    elif isinstance(expected, dict):
        for key, part in expected.items():
            assert_known(found[key], part, f"{where}/{key}")
    else:
        assert found == expected, where
