import re

import pytest

from support.geodata import label_from, landscape, write_raster
from support.problems import refused

MAPPED, TRUTH = landscape()


@pytest.fixture
def sample(run, tmp_path):
    path = write_raster(tmp_path / "map.tif", MAPPED, nodata=0)
    run("drawsample", MAP=path, SIZE=240, SEED=3, OUTPUT=tmp_path / "sample.gpkg")
    return label_from(tmp_path / "sample.gpkg", TRUTH)


def test_the_title_and_the_unit_change_only_the_report(run, sample, tmp_path):
    page = tmp_path / "page.html"
    found = run("estimate", SAMPLE=sample, TITLE="Forest <2020>", AREA_UNIT="acres", OUTPUT_HTML=page).json
    html = page.read_text(encoding="utf-8")
    assert "<h1>Forest &lt;2020&gt;</h1>" in html
    assert f"{MAPPED.size * 900 / 4046.8564224:,.0f}\u00a0ac" in html
    assert "\u00a0ha" not in html
    assert found["area_ha"] == run("estimate", SAMPLE=sample).json["area_ha"]


def test_an_unknown_key_class_is_refused(run, sample):
    with refused("unknown_target_class", parameter="KEY_CLASSES", name="9"):
        run("estimate", SAMPLE=sample, KEY_CLASSES="1,9")


def test_a_designed_sample_leads_with_its_target_and_its_margin(run, tmp_path):
    path, page = write_raster(tmp_path / "map.tif", MAPPED, nodata=0), tmp_path / "page.html"
    run("designsample", MAP=path, TARGET_CLASSES="3", MARGIN=30, SEED=1, OUTPUT=tmp_path / "designed.gpkg")
    run("estimate", SAMPLE=label_from(tmp_path / "designed.gpkg", TRUTH), OUTPUT_HTML=page)
    html = page.read_text(encoding="utf-8")
    leading = html.split('class="key-figures"')[1].split("</table>")[0]
    assert re.findall("<bdi>(.*?)</bdi>", leading) == ["Class 3"]
    assert "The planned margin of 30.0% was" in html
    assert "were 30\u00a0m pixels" in html


def test_a_sum_of_changes_is_judged_as_one_area(run, tmp_path):
    table, page = tmp_path / "sample.csv", tmp_path / "page.html"
    labels = ["1>1"] * 200 + ["1>2"] * 100 + ["1>3"] * 100
    rows = [f"{unit},1>1,1000000,90000,400,stratified,1>*,0.06,{label}" for unit, label in enumerate(labels)]
    header = "unit_id,stratum,st_pixels,st_area_ha,st_units,design,plan_class,plan_rse,reference"
    table.write_text("\n".join([header, *rows]), encoding="utf-8")
    run("estimate", SAMPLE=table, ACCEPT="new_classes", OUTPUT_HTML=page)
    html = page.read_text(encoding="utf-8").replace("\u00a0", " ")
    # Half of 90,000 ha, with a margin of 1.96 * sqrt(0.25 / 399) of the whole.
    assert "was met for “1&gt;2”, “1&gt;3” together (45,000 ± 4,400 ha): half the interval is 9.8%" in html


def test_change_is_shown_in_the_chosen_unit(run, known_answers, tmp_path):
    folder, page = known_answers / "dates", tmp_path / "page.html"
    files = {"SAMPLE": folder / "sample.csv", "STRATA_TABLE": folder / "strata.csv", "OUTPUT_HTML": page}
    run("estimatechange", TARGET_CLASSES="1", PERIODS="2010-2015,2015-2020", AREA_UNIT="km2", **files)
    text = page.read_text(encoding="utf-8").split('id="run"')[0]
    assert "km² a year" in text
    assert not re.search(r"\bha\b|[Hh]ectare", text)


def test_a_matrix_and_a_comparison_take_the_same_options(run, tmp_path):
    page, matrix, strata = tmp_path / "page.html", tmp_path / "m.csv", tmp_path / "s.csv"
    matrix.write_text(",a,b\na,90,10\nb,20,80\n")
    strata.write_text("stratum,area_ha\na,9000\nb,1000\n")
    maps = {"MAP": MAPPED, "REFERENCE": TRUTH}
    maps = {name: write_raster(tmp_path / f"{name}.tif", classes) for name, classes in maps.items()}
    for name, given, total in (
        ("comparemaps", maps, MAPPED.size * 900 / 1e6),
        ("assessmatrix", {"MATRIX": matrix, "ROWS": "map", "STRATA_TABLE": strata, "KEY_CLASSES": "b"}, 100),
    ):
        run(name, TITLE="Mine", AREA_UNIT="km2", OUTPUT_HTML=page, **given)
        text = page.read_text(encoding="utf-8").split('id="run"')[0]
        assert "<h1>Mine</h1>" in text
        assert f"{total:.3g}\u00a0km²" in text
        assert not re.search(r"\bha\b|[Hh]ectare", text)
    assert re.findall("<bdi>(.*?)</bdi>", text.split('class="key-figures"')[1].split("</table>")[0]) == ["b"]
