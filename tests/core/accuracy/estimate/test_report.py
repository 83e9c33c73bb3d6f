from dataclasses import replace

import numpy as np
import pytest

from mapassay.core.accuracy.estimate.report.page import estimation_html
from mapassay.core.accuracy.planned_margins import PlannedArea
from mapassay.core.checks import Checked
from mapassay.core.messages import tr
from mapassay.core.report.area_units import areas_in
from mapassay.core.report.run import Run
from mapassay.core.sample.summary import NONE, POST_STRATIFIED, SIMPLE, STRATIFIED, History, Round

KEY_AREAS = "Estimated areas at 95% confidence"


@pytest.fixture(scope="module")
def olofsson(report, estimation_of):
    return report(estimation_of())


def test_findings_give_accuracy_areas_and_the_weakest_class(olofsson):
    findings = olofsson.text("findings")
    assert "94.7 ± 1.8%" in findings
    assert "is Forest gain: 73% of what is mapped" in findings
    assert "no clear over- or understatement" in olofsson.text("areas")


def test_the_first_page_gives_one_rounded_interval_a_class(olofsson):
    rows = olofsson.rows(KEY_AREAS)
    assert rows["Deforestation"] == ["21,200 ha (15,200 to 30,500)†", "–", "18,000 ha"]
    assert rows["Stable forest"] == ["286,000 ± 16,000 ha", "5.4%", "288,000 ha"]


def test_key_classes_lead_in_the_chosen_unit(report, estimation_of):
    with areas_in("km2"):
        page = report(replace(estimation_of(), key_classes=("3",)))
    assert page.rows(KEY_AREAS) == {"Stable forest": ["2,860 ± 160 km²", "5.4%", "2,880 km²"]}
    assert page.rows("Area in square kilometres")["Deforestation"][0] == "212 ± 62"
    bar = page.root.find(".//*[@id='findings']//tbody/tr//rect")
    assert float(bar.get("width")[:-1]) == pytest.approx(100 * 2857.7 / 4000, abs=0.01)


@pytest.mark.parametrize(
    ("key", "margin", "verdict"), [("3", 0.06, "was met"), ("3", 0.05, "not met"), ("1", 0.3, "not met")]
)
def test_the_plan_is_judged_by_the_interval_shown(report, estimation_of, key, margin, verdict):
    found = estimation_of()
    planned = PlannedArea((key,), found.assessment.area_proportion[key], margin)
    assert verdict in report(replace(found, planned=(planned,))).text("findings")


def test_the_lesser_measures_are_in_a_folded_appendix(olofsson):
    anchors = [section.get("id") for section in olofsson.root.iter("section")]
    assert anchors[-3:] == ["methods", "measures", "run"]
    assert olofsson.figure("Accuracy profile") in olofsson.root.find(".//*[@class='folded']")


def test_methods_tell_the_history_of_the_sample(report, estimation_of):
    found = estimation_of()
    rounds = (Round(640, readers=3, compared=54, agreed=50, majority=4),)
    history = History(pixel_ha=0.09, first_draw=600, added=40, draws=2, rounds=rounds)
    methods = report(replace(found, design=replace(found.design, history=history, basis=None))).text(
        "methods"
    )
    for words in ("900 m²", "units (n = 40)", "3 interpreters", "92.6%", "vote settled 4 "):
        assert words in methods


def test_the_first_advice_follows_the_variance_that_was_seen(report, estimation_of):
    # All the variance lies in Loss, though the large stratum with no errors may hide more.
    page = report(estimation_of([[30, 20], [0, 50]], [100, 9900], ["Loss", "Forest"]))
    _, seen, cut, cautious, _ = page.rows("Where 50 more units would help most")["Loss"]
    assert (seen, cut, cautious) == ("1Loss", "29%", "2Forest")
    assert "50, 50" in page.text("uncertainty")  # the units that the advice weighs


def test_area_table_has_both_intervals_and_the_mapped_area(olofsson):
    rows = olofsson.rows("Area in hectares")
    assert rows["Deforestation"] == [
        "21,158 ± 6,158",
        "29.1%",
        "3,142",
        "15,244 to 30,470†",
        "18,000",
        "−14.9%",
    ]
    assert "†" not in rows["Stable forest"][3]
    assert "† The bounded interval" in olofsson.text("areas")


def test_matrix_rows_are_the_map(olofsson):
    counts = olofsson.rows("Sample units")
    assert counts["Deforestation"] == ["66", "", "5", "4", "75"]
    assert counts["Total"] == ["69", "56", "175", "340", "640"]
    assert olofsson.rows("Per cent of the sample")["Deforestation"][2] == "0.78"
    assert olofsson.rows("Estimated share of the area, in per cent")["Stable forest"][3] == "2.13"
    assert olofsson.text("matrix").count("Reference class (columns)Map class (rows)") == 3


def test_users_and_producers_accuracy_are_not_swapped(olofsson):
    row = olofsson.rows("Accuracy by class")["Deforestation"]
    assert row[:2] == ["75", "88.0 ± 7.4"]
    assert row[4:] == ["69", "74.9 ± 21.3", "10.9", "50.4 to 93.5"]
    assert olofsson.rows("Errors by class")["Deforestation"][:2] == ["12.0", "25.1"]


def test_chart_marks_lie_at_their_values(olofsson):
    bar = olofsson.figure("Mapped against estimated area").find(".//tbody/tr[3]//rect")
    assert float(bar.get("width")[:-1]) == pytest.approx(100 * 285_770 / 600_000, abs=0.01)
    dots = olofsson.figure("How precisely the accuracies are known").findall(".//tbody/tr[1]//circle")
    assert [40 + 0.6 * float(dot.get("cx")[:-1]) for dot in dots] == pytest.approx([88.0, 74.87], abs=0.01)


def test_confusions_are_ranked_by_area(olofsson):
    first = olofsson.figure("Ranked by the area that they affect").find(".//tbody/tr")
    assert [olofsson.words(cell) for cell in first[:4]] == [
        "3Stable forest",
        "4Stable non-forest",
        "11",
        "2.13",
    ]


def test_raw_accuracy_is_explained_only_where_it_differs(olofsson, report, estimation_of):
    assert olofsson.rows("The map as a whole, in per cent")["Raw accuracy: units that agree"][0] == "91.7"
    assert "Raw and weighted accuracy differ" in olofsson.text()
    assert "Raw and weighted accuracy differ" not in report(estimation_of(kind=SIMPLE)).text()


def test_clear_over_and_understatements_are_named(report, estimation_of):
    areas = report(estimation_of([[50, 50], [0, 400]], [500, 500], ["Loss", "Forest"])).text("areas")
    assert "overstates Loss: it shows 500 ha, above" in areas
    assert "understates Forest: it shows 500 ha, below" in areas


def test_warnings_are_announced_before_the_areas_and_listed_after_their_chart(report, estimation_of):
    checked = Checked(accepted={"new_classes": tr("It failed.")})
    found = replace(estimation_of(), warnings=(tr("Mind this."),), checked=checked)
    blocks = list(report(found).root.find(".//*[@id='findings']"))[1:]
    assert [block.tag for block in blocks[:6]] == ["aside", "aside", "figure", "figure", "dl", "aside"]
    assert "It failed." in "".join(blocks[0].itertext())
    assert blocks[5].findtext("ul/li") == "Mind this."


def test_no_design_gives_no_areas_and_says_why(report, estimation_of):
    page = report(estimation_of(kind=NONE))
    assert "describe the sample only" in page.text("findings")
    assert "assume a simple random sample" in page.text("methods")
    assert page.root.find(".//*[@id='areas']") is None
    assert "of the area" not in page.text()


def test_without_hectares_there_are_shares(report, estimation_of):
    page = report(estimation_of(hectares=False))
    assert page.rows(KEY_AREAS)["Deforestation"][0] == "2.35% (1.69 to 3.39)†"
    assert " ha " not in page.text()


def test_unknown_mapped_shares_are_not_compared(report, estimation_of):
    page = report(replace(estimation_of(), mapped_share=None))
    assert len(page.rows("Area in hectares")["Deforestation"]) == 4
    assert "overstate" not in page.text()


def test_undefined_is_a_dash_and_an_absent_class_is_one_line(report, estimation_of):
    counts = [[20, 2, 3, 0], [1, 30, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
    page = report(estimation_of(counts, [10, 90, 0, 0], ["Loss", "Forest", "Water", "Glacier"]))
    assert page.rows("Accuracy by class")["Water"][:4] == ["0", "–", "–", "–"]
    assert "A dash means undefined" in page.text("accuracy")
    assert page.text().count("Glacier") == 1


def test_units_left_out_are_counted_by_reason_and_stratum(report, estimation_of):
    page = report(estimation_of(left_out={"unlabelled": 3, "off_map": 1}))
    assert page.rows("Units left out, by reason") == {
        "Not labelled": ["3"],
        "Off the map": ["1"],
        "Total": ["4"],
    }
    assert page.rows("Units left out, by stratum") == {"Deforestation": ["3", "1", "75"]}
    assert page.rows("Strata")["Deforestation"] == ["200,000", "18,000", "2.00", "75", "4"]
    assert "do not cover" not in page.text()


def test_skipped_strata_limit_what_is_claimed(report, estimation_of):
    whole = estimation_of()
    page = report(
        replace(whole, design=replace(whole.design, skipped=("Water",), excluded={"skipped_stratum": 2}))
    )
    assert "do not cover" in page.text("methods")
    assert "do not cover" in page.text("left-out")


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        (STRATIFIED, "stratified random sample (n = 640), with the map classes as strata"),
        (POST_STRATIFIED, "post-stratified by map class"),
        (SIMPLE, "simple random sample (n = 640)"),
        (NONE, "No areas were estimated"),
    ],
)
def test_methods_follow_the_design(report, estimation_of, kind, words):
    assert words in report(estimation_of(kind=kind)).text("methods")


def test_methods_cite_only_what_was_used(olofsson, report, estimation_of):
    assert olofsson.text("methods").count("Korn") == 2
    usual = report(estimation_of(interval="normal")).text()
    assert "Korn" not in usual
    assert "Bounded" not in usual


def test_the_run_can_be_repeated(report, estimation_of):
    command = "qgis_process run mapassay:estimate -- MAP='a & b.tif'"
    page = report(estimation_of(), command=command, seed=1234567, versions={"MapAssay": "1.2"})
    assert page.root.find(".//pre").text == command
    assert page.rows("Run and versions") == {"Seed": ["1234567"], "MapAssay": ["1.2"]}


@pytest.mark.parametrize("interval", ["bounded", "normal"])
@pytest.mark.parametrize("counts", [[[5]], [[1]], [[5, 0], [0, 5]], [[0, 5], [5, 0]], [[0, 5], [0, 5]]])
def test_extreme_samples_give_a_whole_report(estimation_of, read, counts, interval):
    with np.errstate(all="raise"):
        html = estimation_html(estimation_of(counts, [1, 1000][: len(counts)], interval=interval), Run())
    assert "Methods" in read(html).text()
    assert "nan" not in html


def test_many_classes_show_the_largest_and_say_so(estimation_of, read):
    size = 300
    counts = 5 * np.eye(size, dtype=int) + np.eye(size, k=1, dtype=int)
    html = estimation_html(estimation_of(counts, np.arange(1, size + 1), names=()), Run())
    page = read(html)
    assert len(html) < 600_000
    assert "Class 299" in page.rows("Area in hectares")
    assert "Class 1" not in page.rows("Area in hectares")
    assert page.rows("Sample units")["Total"][-1] == "1,799"
    assert "Only the 45 largest of 300" in page.text("matrix")
