"""`estimatechange` against independent answers."""

import csv

import numpy as np
import pytest

from support.answers import assert_figure, assert_known, exactly, expected_of
from support.geodata import landscape, point_at, write_layer, write_raster
from support.problems import codes, refused


def some(expected, *keys):
    return {key: expected[key] for key in (*keys, "periods", "contrast", "contrast_terms")}


def rows_of(layer):
    return [dict(zip(layer.fields().names(), row.attributes())) for row in layer.getFeatures()]


@pytest.fixture
def case(run, known_answers):
    def run_case(name, **parameters):
        folder = known_answers / name
        files = {"SAMPLE": folder / "sample.csv", "STRATA_TABLE": folder / "strata.csv"}
        return run("estimatechange", **{**files, **parameters})

    return run_case


def test_a_class_at_each_date(case, known_answers):
    result = case("dates", TARGET_CLASSES="1", PERIODS="2010-2015,2015-2020")
    expected, found = expected_of(known_answers, "dates"), result.json
    assert_known(found, some(expected, "dates"))
    assert (result.warnings, result.outputs["CONTRAST_SE"]) == ([], exactly(expected["contrast"]["se"]))
    weights = np.array([-1 / 5, 1 / 5])
    assert weights @ found["covariance_ha2"]["matrix"] @ weights == exactly(expected["contrast"]["se"] ** 2)


def test_a_dated_event(case, known_answers):
    result = case("events", TARGET_CLASSES="Deforestation", PERIODS="2017 - 2020; 2011\N{EN DASH}2016")
    assert_known(result.json, some(expected_of(known_answers, "events"), "area_ha", "years", "event_class"))
    unseen = result.json["years"]["2013"]["area_ha"]
    assert unseen["estimate"] == unseen["se"] == 0 < unseen["upper"]
    assert result.warnings == []


def test_events_need_no_parameters(case):
    found = case("events").json
    assert (found["event_class"], list(found["periods"]), found["contrast"]) == (
        "deforestation",
        ["2011-2020"],
        None,
    )


def test_a_transition_that_no_unit_shows_has_an_upper_limit(case):
    periods = case("dates").json["periods"].values()
    cells = [cell for period in periods for row in period["transitions_ha"].values() for cell in row.values()]
    assert min(cell["estimate"] for cell in cells) == 0 < min(cell["upper"] for cell in cells)


def test_the_tables_hold_the_figures_of_the_json(case):
    names = ("OUTPUT", "OUTPUT_AREAS", "OUTPUT_TRANSITIONS", "OUTPUT_BALANCE")
    result = case("dates", TARGET_CLASSES="1", **dict.fromkeys(names, "TEMPORARY_OUTPUT"))
    (rates, areas, transitions, balance), found = (
        (rows_of(result.outputs[name]) for name in names),
        result.json,
    )
    assert rates[-1]["ha_year"] == found["contrast"]["estimate"]
    assert [len(areas), len(transitions), len(balance)] == [4 * 4, 4 * 16, 4 * 4 * 3]
    for row in transitions:
        cell = found["periods"]["{first}-{last}".format(**row)]["transitions_ha"][row["from_class"]][
            row["to_class"]
        ]
        assert (row["area_ha"], row["upper_ha"]) == (cell["estimate"], cell["upper"])


@pytest.mark.parametrize(
    ("name", "parameters", "code"),
    [
        ("dates", {"PERIODS": "2010-2016"}, "period_between_dates"),
        ("dates", {"PERIODS": "2015-2010"}, "not_a_period"),
        ("dates", {"TARGET_CLASSES": "9"}, "unknown_target_class"),
        ("dates", {"DATE_FIELDS": ["ref_2010"]}, "no_dates"),
        ("dates", {"DATE_FIELDS": ["ref_2010", "stratum"]}, "undated_columns"),
        ("dates", {"DATE_FIELDS": ["ref_2010", "ref_2015"], "YEAR_FIELD": "stratum"}, "dates_and_events"),
        ("events", {"PERIODS": "2011-2016,2016-2020"}, "shared_year"),
        ("events", {"TARGET_CLASSES": "forest"}, "no_dated_events"),
        ("events", {"TARGET_CLASSES": "forest", "YEAR_FIELD": "stratum"}, "not_years"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused(case, name, parameters, code):
    with refused(code):
        case(name, **parameters)


def test_an_event_with_no_year_is_counted_and_shown(case, known_answers, tmp_path):
    text = (known_answers / "events" / "sample.csv").read_text()
    (tmp_path / "sample.csv").write_text(text.replace(",2016", ","))
    result, expected = case("events", SAMPLE=tmp_path / "sample.csv"), expected_of(known_answers, "events")
    assert_figure(result.json["undated_ha"], expected["years"]["2016"]["area_ha"])
    assert (result.json["undated_units"], codes(result.warnings)) == (text.count(",2016"), ["undated_events"])


def test_maps_are_assessed_as_estimate_and_comparemaps_would(run, tmp_path):
    (early, early_truth), (late, late_truth) = landscape(seed=1), landscape(seed=2)
    late[:90], late_truth[:90] = early[:90], early_truth[:90]
    maps = [
        write_raster(tmp_path / f"cover_{year}.tif", values) for year, values in ((2020, late), (2010, early))
    ]
    cells = [(row, column) for row in range(2, 120, 6) for column in range(2, 150, 6)]
    labels = {
        name: [int(truth[cell]) for cell in cells]
        for name, truth in (("ref_2010", early_truth), ("ref_2020", late_truth))
    }
    sample = write_layer(tmp_path / "sample.gpkg", [point_at(*cell) for cell in cells], **labels)
    design = {"SAMPLE": sample, "STRATA": maps[1]}
    found = run(
        "estimatechange", MAPS=maps, TARGET_CLASSES="1", OUTPUT_HTML=tmp_path / "r.html", **design
    ).json["maps"]
    single = run("estimate", MAP=maps[0], REFERENCE_FIELD="ref_2020", **design).json
    for name in ("overall_accuracy", "users_accuracy", "producers_accuracy"):
        assert_known(found["dates"]["2020"][name], single[name])
    assert found["dates"]["2020"]["mapped_ha"] == exactly(single["mapped_ha"])
    change, cell_ha = found["periods"]["2010-2020"], single["total_ha"] / early.size
    assert change["transitions_ha"]["1"]["2"] == exactly(((early == 1) & (late == 2)).sum() * cell_ha)
    assert change["mapped_ha"]["loss"] == exactly(((early == 1) & (late != 1)).sum() * cell_ha)
    lost = [(early[cell] == 1 != late[cell], early_truth[cell] == 1 != late_truth[cell]) for cell in cells]
    assert change["counts"][0][0] == lost.count((True, True))


def test_cote_divoire_from_both_files(run, real, tmp_path):
    folder = real / "cote_divoire"
    expected, common = expected_of(real, "cote_divoire"), {"STRATA_TABLE": folder / "strata.csv"}
    common["PERIODS"] = "2000-2015,2015-2020"
    found = run("estimatechange", SAMPLE=folder / "forest_dates.csv", TARGET_CLASSES="forest", **common).json
    assert_known(found, some(expected, "dates"))
    with (folder / "plots.csv").open(encoding="utf-8") as file:
        dates = [name for name in next(csv.reader(file)) if name.startswith("INT1_")]
    common["ACCEPT"] = "new_classes"  # the known answer keeps 99 as a class
    found = run(
        "estimatechange",
        SAMPLE=folder / "plots.csv",
        DATE_FIELDS=dates,
        TARGET_CLASSES="11,12,13,14",
        **common,
    ).json
    for year, figures in expected["plots"]["dates"].items():
        assert_known(
            found["dates"][year], {"target_area_ha": figures["forest_ha"], "area_ha": figures["area_ha"]}
        )
