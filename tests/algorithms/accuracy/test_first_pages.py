"""The first page of a change or a quantity can be read alone, and the log repeats its figures."""

import xml.etree.ElementTree as ET

import pytest

from support import history
from support.geodata import run_sql


@pytest.fixture
def first_page(run, tmp_path):
    def run_and_read(algorithm, **parameters):
        page = tmp_path / "page.html"
        result = run(algorithm, **parameters, OUTPUT_HTML=page)
        section = ET.parse(page).find(".//section")  # noqa: S314
        rows = section.iterfind("figure[@class='key-figures']//tbody/tr")
        assert section.find(".//svg") is not None
        return result, {words(name): words(cell) for name, cell in rows}, words(section)

    return run_and_read


@pytest.fixture
def files(known_answers):
    return lambda name: {
        "SAMPLE": known_answers / name / "sample.csv",
        "STRATA_TABLE": known_answers / name / "strata.csv",
    }


def words(node):
    return "".join(node.itertext()).replace("\u00a0", " ")


def test_a_quantity_is_rounded_and_a_skewed_figure_has_limits(first_page, files):
    result, rows, _ = first_page("estimatequantity", **files("continuous"))
    assert rows["Total"] == "7,180,000 ± 230,000"
    assert rows["RMSE of the map"] == "21.0 (17.3 to 31.3)†"
    assert "RMSE of the map: 21.0 (17.3 to 31.3)" in result.log


def test_the_log_gives_no_area_to_a_class_that_only_the_legend_has(run, files, tmp_path):
    legend = tmp_path / "legend.csv"
    legend.write_text("code,name\nforest_gain,Gain\n9,Water\n")
    log = "\n".join(run("estimate", **files("olofsson2014"), LEGEND=legend).log)
    assert "Area of Gain: 11,700" in log
    assert "Water" not in log


def test_rates_are_rounded_in_the_chosen_unit(first_page, files):
    periods = "2015-2019,2020-2024"
    _, rows, text = first_page("estimatechange", **files("events"), PERIODS=periods, AREA_UNIT="km2")
    assert rows == {
        "2015-2019": "58 km² a year (41 to 88)†",
        "2020-2024": "9 km² a year (5 to 32)†",
        "Last minus first": "−48 km² a year (−80 to −19)†",
    }
    assert "lower in 2020-2024 than in 2015-2019" in text


def test_without_target_classes_the_net_changes_lead(first_page, files):
    result, rows, _ = first_page("estimatechange", **files("dates"))
    assert len(rows) == len(result.json["periods"]["2010-2020"]["net_ha"])


@pytest.mark.parametrize(("error", "verdict"), [(0.2, "39.2% was met"), (0.02, "3.9% was not met")])
def test_a_planned_change_is_judged_over_all_dates(first_page, run, tmp_path, error, verdict):
    truth, mapped = history.generate()
    maps, drawn, form = history.write_maps(tmp_path, mapped), tmp_path / "drawn.gpkg", tmp_path / "form.gpkg"
    run("designsample", MAP=maps[0], LATER_MAP=maps[1], TARGET_CLASSES="1>2", MARGIN=20, SEED=1, OUTPUT=drawn)
    run("referenceform", SAMPLE=drawn, DATES="2010,2015,2020", OUTPUT=form)
    history.label_dates(form, truth)
    run_sql(form, f"UPDATE form SET plan_rse = {error}")
    result, _, text = first_page("estimatechange", SAMPLE=form, TARGET_CLASSES="1")
    loss = result.json["periods"]["2010-2020"]["transitions_ha"]["1"]["2"]
    halves = 1.959964 * loss["se"], (loss["upper"] - loss["lower"]) / 2
    assert verdict in text
    assert any(f"is {half / loss['estimate']:.1%} of the estimate" in text for half in halves)
