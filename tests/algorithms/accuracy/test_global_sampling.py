"""The three designs of Tyukavina et al. (2025), against the figures in the authors' notebooks."""

import pytest


@pytest.fixture
def estimate_example(run, real):
    def estimate(name, **parameters):
        folder = real / "glad_global_sampling"
        tables = {
            "SAMPLE": folder / f"{name}.Sample_data.txt",
            "STRATA_TABLE": folder / f"{name}.Strata_info.txt",
        }
        found = run("estimate", **tables, **parameters).json
        area = found["area_ha"]["1"]
        accuracies = found["overall_accuracy"], found["users_accuracy"]["1"], found["producers_accuracy"]["1"]
        per_cent = [
            figure[part] and 100 * figure[part] for figure in accuracies for part in ("estimate", "se")
        ]
        return (area["estimate"] / 100, area["se"] / 100), per_cent

    return estimate


def test_pixels_of_unequal_area_drawn_with_equal_chances(estimate_example):
    strata = {"STRATA_SIZE_FIELD": "Count", "STRATA_SIZE_UNIT": "pixels"}
    area, accuracies = estimate_example(
        "A.1.1", UNIT_AREA_FIELD="Pixarea", UNIT_AREA_UNIT="km2", FPC=True, **strata
    )
    assert area == pytest.approx((1223902.8974, 31611.1024), abs=1e-4)
    assert accuracies == pytest.approx(
        [92.089170, 0.708037, 80.691064, 1.825785, 93.626781, 1.378895], abs=1e-6
    )


def test_pixels_drawn_in_proportion_to_their_area(estimate_example):
    area, accuracies = estimate_example("A.1.2", STRATA_SIZE_FIELD="Area", STRATA_SIZE_UNIT="km2")
    assert area == pytest.approx((1223903.8327, 31611.1224), abs=1e-4)
    assert accuracies[::2] == pytest.approx([92.089167, 80.691066, 93.626786], abs=1e-6)
    # Here the authors do not centre a ratio's residuals within strata, which gives 0.744, 1.875 and 1.433.
    # With Stehman's (2014) formula the errors are those that they publish for the same units in A.1.1.
    assert accuracies[1::2] == pytest.approx([0.708037, 1.825785, 1.378895], abs=1e-6)


def test_points_with_no_map(estimate_example):
    area, accuracies = estimate_example("C", STRATA_SIZE_FIELD="Area", STRATA_SIZE_UNIT="km2")
    assert area == pytest.approx((1221645.1743, 31740.6007), abs=1e-4)
    assert accuracies == [None] * 6
