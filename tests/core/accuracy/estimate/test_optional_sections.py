"""The parts of an estimation's report and JSON that appear only when they apply."""

import json
import re
from dataclasses import replace

import numpy as np
import pytest

from mapassay.core.accuracy.estimate.report.json_data import estimation_json
from mapassay.core.accuracy.estimate.report.page import estimation_html
from mapassay.core.messages import Language
from mapassay.core.report.json_values import json_text
from mapassay.core.report.run import Run
from mapassay.core.sample.summary import SIMPLE


@pytest.fixture(scope="module")
def full(full_estimation_of):
    return full_estimation_of()


def anchors(page):
    return {section.get("id") for section in page.root.iter("section")}


def test_extras_appear_only_when_asked_for(report, full, estimation_of):
    plain = estimation_of()
    assert anchors(report(full)) - anchors(report(plain)) == {"two-maps", "subregions", "bootstrap"}
    assert "uncertainty" not in anchors(report(estimation_of(kind=SIMPLE)))
    added = estimation_json(full, Run()).keys() - estimation_json(plain, Run()).keys()
    assert added == {
        "domains",
        "subregions",
        "subregions_add_up",
        "second_map",
        "difference",
        "comparison",
        "bootstrap",
        "near_training",
    }
    assert not re.search("Rao|Zou|cluster|fraction|ubregion", report(plain).text("methods"))


def test_json_of_the_extras(full):
    data = json.loads(json_text(estimation_json(full, Run())))
    *parts, empty = data["domains"].values()
    assert empty is None
    assert sum(part["area_ha"]["1"]["estimate"] for part in parts) == pytest.approx(
        data["area_ha"]["1"]["estimate"]
    )
    assert list(data["difference"]) == ["estimate", "se", "margin", "lower", "upper"]
    first, second = (part["overall_accuracy"]["estimate"] for part in (data, data["second_map"]))
    assert data["difference"]["estimate"] == pytest.approx(second - first)
    assert data["near_training"] == {"count": 7, "distance": 30}


def test_variance_shares_follow_the_textbook_formula(report, estimation_of):
    weight, share, units = (
        np.array([0.02, 0.32, 0.645]),
        np.array([66 / 75, 1 / 165, 2 / 325]),
        np.array([75, 165, 325]),
    )
    variance = weight**2 * share * (1 - share) / (units - 1)
    found = estimation_json(estimation_of(), Run())["uncertainty"]["variance_share"]["1"]
    assert found == pytest.approx(dict(zip("134", variance / variance.sum())))
    shown = report(estimation_of()).rows("Each stratum's share of an area's variance, in per cent")
    assert shown["Deforestation"] == ["5", "", "31", "64"]


@pytest.mark.parametrize(
    ("sign", "words"),
    [(1, "first map is more accurate"), (-1, "second map is more accurate"), (0, "cannot tell")],
)
def test_the_difference_is_said_in_words(report, full, sign, words):
    difference = full.second_map.difference
    figure = replace(
        difference.estimate, estimate=-0.2 * sign, lower=-0.2 * sign - 0.1, upper=-0.2 * sign + 0.1
    )
    second = replace(full.second_map, difference=replace(difference, estimate=figure))
    assert words in report(replace(full, second_map=second)).text("findings")


def test_a_map_compared_with_itself(report, full_estimation_of):
    text = report(full_estimation_of(second_error=0)).text("two-maps")
    assert "cannot tell" in text
    assert "p-value" not in text


def test_many_subregions_show_the_largest_and_say_so(report, full_estimation_of):
    page = report(full_estimation_of(regions=120))
    assert len(page.rows("Accuracy by subregion")) == 45
    assert page.rows("The subregions")["Whole area"][:2] == ["600", "900,000"]
    assert "Only the 100 largest" in page.text("subregions")
    assert "no figures: “Forest gain”" in page.text("subregions")


def test_typical_units_have_their_confusion(report, full):
    row = report(full).figure("Typical units to look at").find(".//tbody/tr")
    units, confusion = [int(line.text) - 1 for line in row[2]], full.assessment.confusions[0]
    assert set(full.outcomes.mapped[units]) == {confusion.mapped}
    assert set(full.outcomes.reference[units]) == {confusion.reference}
    assert [float(line.text) for line in row[3]] == pytest.approx(full.outcomes.x[units])


def test_methods_name_all_that_was_done(report, full):
    design = replace(full.design, clusters=40, unequal_areas=True, fractional=True, skipped=("Ice",))
    methods = report(replace(full, design=design)).text("methods")
    for words in (
        "(40 in all)",
        "weighted by its own",
        "fractions",
        "“Ice”",
        "Subregions (4)",
        "Rao and Wu",
        "Zou and",
        "of it (7)",
    ):
        assert words in methods


def test_without_a_map_there_are_areas_only(report, full_estimation_of):
    estimation = full_estimation_of(has_map=False)
    page, data = report(estimation), estimation_json(estimation, Run())
    assert not anchors(page) & {"matrix", "accuracy", "measures", "confusions"}
    assert page.text().count("ccurac") == 3  # to say that there is none, and in two cited titles
    for part in (data, data["domains"]["Deforestation 0"]):
        assert {part[key] for key in ("counts", "matrix", "disagreement", "confusions", "raw_accuracy")} == {
            None
        }


def test_the_extras_are_translated_and_keep_names_as_text(read, full_estimation_of):
    language = Language(
        "ru", lambda text: re.sub(r"(\{[^}]*\})|[A-Za-z]", lambda match: match[1] or "ж", text)
    )
    page = read(estimation_html(full_estimation_of(names=["<ж> & {0}"] * 4), Run(), language))
    page.root.find(".//ul[@lang='en']").clear()
    assert set(re.findall("[A-Za-z]+", page.text())) <= {"MapAssay", "EPSG"}
