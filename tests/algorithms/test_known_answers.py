import pytest

from support.answers import assert_matches, expected_of

STRATIFIED_CASES = [
    "olofsson2014",
    "olofsson2013_example1",
    "olofsson2013_example2",
    "stehman2014",
    "pontius_quantity_allocation",
    "synthetic_f1_iou_kappa",
]


@pytest.fixture
def estimate_case(run, known_answers):
    def estimate(case, block="no_fpc", **parameters):
        folder = known_answers / case
        tables = {"SAMPLE": folder / "sample.csv", "STRATA_TABLE": folder / "strata.csv"}
        found = run(
            "estimate", MAP_FIELD="map", STRATUM_FIELD="stratum", FPC=block == "fpc", **tables, **parameters
        )
        return found.json, expected_of(known_answers, case)

    return estimate


@pytest.fixture(params=["no_fpc", "fpc"])
def block(request):
    return request.param


@pytest.mark.parametrize("case", STRATIFIED_CASES)
def test_stratified_samples(estimate_case, case, block):
    found, expected = estimate_case(case, block)
    assert_matches(found, expected[block], expected["classes"])
    assert found["warnings"] == []


def test_clusters(estimate_case, block):
    found, expected = estimate_case("synthetic_cluster", block, CLUSTER_FIELD="cluster")
    assert_matches(found, expected[block], expected["classes"])


@pytest.mark.parametrize(("design", "convention"), [("auto", "conditional"), ("simple", "unweighted")])
def test_a_simple_random_sample_with_and_without_post_strata(estimate_case, block, design, convention):
    found, expected = estimate_case("synthetic_post_stratified", block, DESIGN=design)
    assert_matches(found, expected[convention][block], expected["classes"])


def test_the_bounded_intervals_check_values(estimate_case):
    found, _ = estimate_case("olofsson2014")

    def limits(figure, decimals):
        return round(figure["lower"], decimals), round(figure["upper"], decimals)

    assert limits(found["area_ha"]["deforestation"], 2) == (15244.14, 30470.49)
    assert limits(found["producers_accuracy"]["deforestation"], 6) == (0.504213, 0.935036)
    assert limits(found["overall_accuracy"], 6) == (0.924412, 0.963503)
    assert round(found["area_ha"]["deforestation"]["margin"]) == 6158
