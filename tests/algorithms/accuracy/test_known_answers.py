import pytest

from support.answers import assert_figure, assert_matches, exactly, expected_of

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


def test_subregions_add_up_to_the_whole(estimate_case, block):
    found, expected = estimate_case("synthetic_domains", block, DOMAIN_FIELD="region")
    assert_matches(found, expected[block], expected["classes"])
    assert set(found["domains"]) == set(expected["domains"][block])
    for name, domain in expected["domains"][block].items():
        assert_matches(found["domains"][name], domain, expected["classes"])
    for key, whole in found["area_ha"].items():
        assert sum(part["area_ha"][key]["estimate"] for part in found["domains"].values()) == exactly(
            whole["estimate"]
        )


def test_fractional_labels(estimate_case, block):
    columns = "fraction_forest,fraction_cropland,fraction_grassland,fraction_water"
    found, expected = estimate_case("synthetic_fractional", block, FRACTION_FIELDS=columns)
    assert_matches(found, expected[block], expected["classes"])


def test_the_share_of_one_target_class(estimate_case, block):
    found, expected = estimate_case(
        "synthetic_fractional", block, REFERENCE_FIELD="fraction_water", TARGET_CLASS="Water"
    )
    assert sorted(found["classes"]) == ["other", "water"]
    for name in ("area_ha", "users_accuracy", "producers_accuracy"):
        assert_figure(found[name]["water"], expected[block][name]["water"])


def test_two_maps_on_one_sample(estimate_case, block):
    found, expected = estimate_case("synthetic_two_maps", block, SECOND_MAP_FIELD="map2")
    assert_matches(found, expected[block], expected["classes"])
    assert_matches(found["second_map"], expected["second_map"][block], expected["classes"])
    assert_figure(found["difference"], expected["difference"][block])
    assert found["difference"]["lower"] > 0
