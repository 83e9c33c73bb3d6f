"""Samples that are not what the formulas assume are refused, and the remedy that is named works."""

import csv
import shutil

import numpy as np
import pytest

from mapassay.tests.benchmarks.false_alarms import simulate
from support.geodata import (
    box,
    cell_of,
    label_from,
    landscape,
    point_at,
    read_layer,
    run_sql,
    write_layer,
    write_raster,
)
from support.problems import codes, failing, refused, warned
from support.source import ROOT

MAPPED, TRUTH = landscape()
CASES = ROOT / "tests" / "cases"


@pytest.fixture
def map_path(tmp_path):
    return write_raster(tmp_path / "map.tif", MAPPED)


@pytest.fixture
def ours(run, map_path, tmp_path):
    run("drawsample", MAP=map_path, SIZE=300, SEED=1, OUTPUT=tmp_path / "sample.gpkg")
    return label_from(tmp_path / "sample.gpkg", TRUTH)


@pytest.fixture
def rows(ours):
    return read_layer(ours)


@pytest.fixture
def table(tmp_path):
    def write(rows, *columns):
        with (tmp_path / "table.csv").open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, columns or list(rows[0]), extrasaction="ignore")
            writer.writeheader()
            writer.writerows(rows)
        return tmp_path / "table.csv"

    return write


@pytest.fixture
def case(tmp_path):
    return lambda name: shutil.copytree(CASES / name, tmp_path / name)


def accuracy(found):
    return found.json["overall_accuracy"]["estimate"]


def is_wrong(row):
    return str(row["stratum"]) != row["reference"]


def test_an_honest_sample_passes_and_the_report_lists_the_checks(run, ours, map_path, tmp_path):
    found = run("estimate", SAMPLE=ours, MAP=map_path, OUTPUT_HTML=tmp_path / "report.html")
    passed = ["missing_units", "repeated_places", "moved_units", "changed_map", "uneven_cover"]
    passed += ["new_classes", "unlike_codes"]
    assert (found.json["checks_passed"], found.json["accepted"], found.warnings) == (passed, [], [])
    assert 'id="checks"' in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_honest_samples_of_every_kind_raise_no_alarm(tmp_path):
    outcomes = simulate(3, 7, tmp_path)
    assert min(map(len, outcomes.values())) > 10
    assert {failed for found in outcomes.values() for failed in found} == {()}


def test_points_from_elsewhere_need_their_design_said(run, ours, rows, table, map_path):
    points = table(rows, "x", "y", "reference")
    with refused("design_needed"):
        run("estimate", SAMPLE=points, MAP=map_path)
    stated = run("estimate", SAMPLE=points, MAP=map_path, DESIGN="stratified")
    assert accuracy(stated) == pytest.approx(accuracy(run("estimate", SAMPLE=ours)))


@pytest.mark.parametrize("design", ["auto", "stratified"])
def test_a_blind_copy_must_be_merged_first(run, ours, map_path, tmp_path, design):
    run_sql(ours, "UPDATE sample SET reference = NULL")
    run("referenceform", SAMPLE=ours, INTERPRETERS="A", OUTPUT=tmp_path / "form.gpkg", OUTPUT_FOLDER=tmp_path)
    with refused("blind_copy"):
        run("estimate", SAMPLE=label_from(tmp_path / "A.gpkg", TRUTH), MAP=map_path, DESIGN=design)


def test_an_overruled_check_opens_the_report(run, rows, table, tmp_path):
    sample = table([row for row in rows if not is_wrong(row)])
    found = run(
        "estimate", SAMPLE=sample, ACCEPT="Missing_units, moved_units", OUTPUT_HTML=tmp_path / "r.html"
    )
    assert found.json["accepted"] == ["missing_units"]
    assert warned(found.warnings, "check_overruled")["check"] == "missing_units"
    findings = (tmp_path / "r.html").read_text(encoding="utf-8").partition('id="findings"')[2]
    assert findings.partition("</h2>")[2].startswith("<aside")
    assert "missing_units" in findings.partition("</aside>")[0]
    with refused("unknown_check", name="everything"):
        run("estimate", SAMPLE=sample, ACCEPT="everything")


@pytest.mark.parametrize("header", ["strata", "Strata_ID", "pl_stratum", "estrato", "map"])
def test_a_column_of_other_strata(run, rows, table, map_path, header):
    marked = [{**row, header: 1 + row["unit_id"] % 3} for row in rows]
    with failing("other_strata", "other_column", column=header):
        run(
            "estimate", SAMPLE=table(marked, "x", "y", "reference", header), MAP=map_path, DESIGN="stratified"
        )


def test_the_strata_tables_column_is_used_if_the_sample_has_it_too(run, case):
    folder = case("strata-column")
    given = {
        "REFERENCE_FIELD": "ref_class",
        "STRATA_TABLE": folder / "strata.csv",
        "STRATA_ID_FIELD": "strata",
    }
    found = run("estimate", SAMPLE=folder / "sample.csv", **given).json
    assert (found["overall_accuracy"]["estimate"], found["overall_accuracy"]["se"]) == pytest.approx(
        (0.9, 0.046679), abs=1e-6
    )
    assert [area["estimate"] for area in found["area_ha"].values()] == pytest.approx([61_000, 23_000, 16_000])


def test_a_stratified_sample_called_simple(run, map_path, table, tmp_path):
    run("drawsample", MAP=map_path, SIZE=300, MIN_PER_STRATUM=100, SEED=1, OUTPUT=tmp_path / "equal.gpkg")
    points = table(read_layer(label_from(tmp_path / "equal.gpkg", TRUTH)), "x", "y", "reference")
    with failing("other_strata", "not_simple", name="3"):
        run("estimate", SAMPLE=points, MAP=map_path, DESIGN="simple")


@pytest.mark.parametrize("name", ["sample-in-one-corner", "training-clumps"])
def test_points_that_leave_the_map_empty(run, case, name):
    folder = case(name)
    with failing("uneven_cover"):
        run("estimate", SAMPLE=folder / "points.csv", MAP=folder / "map.tif", DESIGN="stratified")
    found = run("estimate", SAMPLE=folder / "points.csv", MAP=folder / "map.tif", DESIGN="none")
    assert found.json["area_ha"] is None
    assert name != "training-clumps" or accuracy(found) == pytest.approx(0.833333, abs=1e-6)


def test_many_small_blocks_need_their_cluster_column(run, tmp_path):
    mapped = np.repeat([1, 2], 300 * 150).reshape(300, 300).astype(np.uint8)
    corners = [(row, column) for row in range(9, 300, 30) for column in range(9, 300, 30)]
    cells = [(row + down, column + across) for row, column in corners for down, across in np.ndindex(3, 3)]
    labels = [int(mapped[cell]) for cell in cells]
    plots = [index // 9 for index in range(len(cells))]
    given = {
        "SAMPLE": write_layer(
            tmp_path / "blocks.gpkg",
            [point_at(*at) for at in cells],
            reference=labels,
            plot=plots,
            zone=[column // 150 for _, column in cells],
        ),
        "MAP": write_raster(tmp_path / "halves.tif", mapped),
        "DESIGN": "stratified",
    }
    with failing("uneven_cover", "solid_blocks"):
        run("estimate", **given)
    assert run("estimate", CLUSTER_FIELD="plot", **given).json["design"]["clusters"] == 100
    (tmp_path / "zones.csv").write_text("stratum,area_ha\n0,4050\n1,4050\n")
    with failing("uneven_cover", "solid_blocks"):
        run("estimate", STRATA_TABLE=tmp_path / "zones.csv", STRATUM_FIELD="zone", **given)


def test_a_sample_labelled_in_the_north_only(run, rows, table, map_path, tmp_path):
    north = table([row if cell_of(row["x"], row["y"])[0] < 60 else {**row, "reference": ""} for row in rows])
    with failing("uneven_cover", "labelled_in_part"):
        run("estimate", SAMPLE=north)
    mask = write_layer(tmp_path / "north.gpkg", [box(0, 0, 60, 150)])
    assert run("estimate", SAMPLE=north, MAP=map_path, MASK=mask).json["total_ha"] == pytest.approx(
        60 * 150 * 0.09
    )


@pytest.mark.parametrize("strata", [MAPPED, np.indices(MAPPED.shape)[1] // 75 + 1])
def test_a_mask_that_reaches_beyond_the_draw(run, map_path, tmp_path, strata):
    north, wider = (write_layer(tmp_path / f"{end}.gpkg", [box(0, 0, end, 150)]) for end in (50, 100))
    drawn_on = write_raster(tmp_path / "strata.tif", strata)
    run("drawsample", MAP=drawn_on, MASK=north, SIZE=300, SEED=1, OUTPUT=tmp_path / "sample.gpkg")
    sample = label_from(tmp_path / "sample.gpkg", TRUTH)
    with failing("uneven_cover"):
        run("estimate", SAMPLE=sample, MAP=map_path, MASK=wider)
    assert run("estimate", SAMPLE=sample, MAP=map_path, MASK=north).warnings == []
    unmasked = run("estimate", SAMPLE=sample, MAP=map_path)
    assert warned(unmasked.warnings, "drawn_in_part")["share"] == pytest.approx(70 / 120)


def test_only_the_end_of_the_shuffled_order_may_be_missing(run, rows, table):
    with failing("missing_units", "rows_removed"):
        run("estimate", SAMPLE=table([row for row in rows if not is_wrong(row)]))
    with failing("missing_units", count=1):
        run("estimate", SAMPLE=table(rows[1:]))
    assert run("estimate", SAMPLE=table(rows[:200])).json["excluded"] == {"not_in_layer": 100}


def test_the_same_places_counted_several_times(run, rows, table, map_path):
    with failing("repeated_places", "rows_added", count=5):
        run("estimate", SAMPLE=table(rows + rows[:5]))
    given = {"MAP": map_path, "DESIGN": "stratified"}
    once = run("estimate", SAMPLE=table(rows, "x", "y", "reference"), **given).json["overall_accuracy"]
    repeated = table(rows * 9, "x", "y", "reference", "unit_id")
    with failing("repeated_places", "places_repeated", count=2400):
        run("estimate", SAMPLE=repeated, **given)
    clustered = run("estimate", SAMPLE=repeated, CLUSTER_FIELD="unit_id", **given).json["overall_accuracy"]
    assert clustered["se"] == pytest.approx(once["se"])


def test_a_list_of_pairs_with_counts_is_no_sample(run, case):
    with failing("repeated_places", "rows_with_counts", column="Freq"):
        run("estimate", SAMPLE=case("pairs-with-counts") / "pairs.csv", MAP_FIELD="Prediction")


def dragged(rows):
    """Each wrong unit moves to the next pixel on which the map shows its label."""
    for row in rows:
        line, column = cell_of(row["x"], row["y"])
        to = np.flatnonzero(MAPPED[line] == int(row["reference"]))
        yield {**row, "x": row["x"] + 30 * (to[np.abs(to - column).argmin()] - column)}


def test_points_dragged_to_right_pixels(run, rows, table, map_path):
    moved, wrong = list(dragged(rows)), sum(map(is_wrong, rows))
    for given in ({}, {"MAP": map_path}):
        with failing("moved_units", "points_moved", count=wrong):
            run("estimate", SAMPLE=table(moved), **given)
    with refused("points_moved"):
        run("drawsample", MAP=map_path, EXTEND=table(moved), SIZE=400)
    as_released = [name for name in rows[0] if not name.startswith("drawn_")]
    with failing("moved_units", "points_off_strata", count=wrong):
        run("estimate", SAMPLE=table(moved, *as_released), MAP=map_path)


def test_a_reprojected_sample_has_not_moved(run, ours, map_path, tmp_path):
    from osgeo import gdal

    gdal.VectorTranslate(str(tmp_path / "degrees.gpkg"), str(ours), dstSRS="EPSG:4326", layers=["sample"])
    assert (
        "moved_units" in run("estimate", SAMPLE=tmp_path / "degrees.gpkg", MAP=map_path).json["checks_passed"]
    )
    assert "moved_units" not in run("estimate", SAMPLE=tmp_path / "degrees.gpkg").json["checks_passed"]


def test_a_map_of_a_part_needs_that_part_as_its_mask(run, ours, tmp_path):
    north = write_raster(tmp_path / "north.tif", MAPPED[:60])
    with failing("changed_map", "map_covers_part"):
        run("estimate", SAMPLE=ours, MAP=north)
    found = run(
        "estimate", SAMPLE=ours, MAP=north, MASK=write_layer(tmp_path / "m.gpkg", [box(0, 0, 60, 150)])
    )
    assert sum(area["estimate"] for area in found.json["area_ha"].values()) == pytest.approx(60 * 150 * 0.09)
    assert set(found.json["excluded"]) == {"outside_mask"}


def test_a_map_that_was_corrected_at_the_points(run, ours, rows, tmp_path):
    corrected, cells = MAPPED.copy(), cell_of([row["x"] for row in rows], [row["y"] for row in rows])
    corrected[cells] = TRUTH[cells]
    with failing("changed_map", "corrected_at_units", count=sum(map(is_wrong, rows))):
        run("estimate", SAMPLE=ours, MAP=write_raster(tmp_path / "corrected.tif", corrected))


@pytest.mark.parametrize("other", [TRUTH, np.roll(MAPPED, 1, axis=0), landscape(seed=5)[0]])
def test_another_map_on_the_same_sample_is_no_alarm(run, ours, tmp_path, other):
    found = run("estimate", SAMPLE=ours, MAP=write_raster(tmp_path / "other.tif", other))
    assert found.warnings == []
    assert (
        found.json["overall_accuracy"]["lower"]
        <= (other == TRUTH).mean()
        <= found.json["overall_accuracy"]["upper"]
    )


@pytest.mark.parametrize("label", ["0", "-1", "99", "4"])
def test_a_label_that_is_no_class(run, rows, table, tmp_path, label):
    sample = table([*rows[:299], {**rows[299], "reference": label}])
    with failing("new_classes", "unknown_labels"):
        run("estimate", SAMPLE=sample)
    assert run("estimate", SAMPLE=sample, REFERENCE_IGNORE=label).json["excluded"] == {"ignored_label": 1}
    (tmp_path / "legend.csv").write_text(f"code,name\n1,a\n2,b\n3,c\n{label},d\n")
    assert label in run("estimate", SAMPLE=sample, LEGEND=tmp_path / "legend.csv").json["classes"]


def test_swapped_labels(run, rows, table):
    swapped = [{**row, "reference": {"1": "2", "2": "1"}.get(row["reference"], "3")} for row in rows]
    with failing("unlike_codes", "codes_swapped"):
        run("estimate", SAMPLE=table(swapped))


@pytest.mark.parametrize(("mapped", "label"), [("255", "1"), ("Forest", "Forrest")])
def test_one_class_with_two_codes_needs_a_group(run, table, tmp_path, mapped, label):
    pairs = [("0", "0")] * 12 + [(mapped, label)] * 6 + [(mapped, "0")] * 2
    given = {"SAMPLE": table([{"map": one, "reference": other} for one, other in pairs]), "DESIGN": "simple"}
    with failing("unlike_codes", "codes_differ"):
        run("estimate", **given)
    (tmp_path / "legend.csv").write_text(f"code,group\n0,open\n{mapped},wood\n{label},wood\n")
    assert accuracy(run("estimate", LEGEND=tmp_path / "legend.csv", **given)) == pytest.approx(0.9)


@pytest.mark.parametrize("header", ["substrate", "administrative_unit", "registration", "strategy"])
def test_a_column_that_only_sounds_like_strata(run, rows, table, map_path, header):
    points = table([{**row, header: row["unit_id"] % 3} for row in rows], "x", "y", "reference", header)
    found = run("estimate", SAMPLE=points, MAP=map_path, DESIGN="stratified")
    assert "other_strata" in found.json["checks_passed"]


def test_an_id_that_was_never_filled_in_repeats_nothing(run, rows, table):
    sample = table([{"Id": 0, "map": row["stratum"], "reference": row["reference"]} for row in rows])
    assert "repeated_places" in run("estimate", SAMPLE=sample, DESIGN="simple").json["checks_passed"]


def test_a_class_that_only_the_form_offers(run, ours, map_path, tmp_path):
    (tmp_path / "legend.csv").write_text("code,name\n1,a\n2,b\n3,c\n4,d\n")
    run("referenceform", SAMPLE=ours, LEGEND=tmp_path / "legend.csv", OUTPUT=tmp_path / "form.gpkg")
    run_sql(tmp_path / "form.gpkg", "UPDATE form SET reference = '4' WHERE fid = 1")
    assert run("estimate", SAMPLE=tmp_path / "form.gpkg", MAP=map_path).json["classes"] == list("1234")


def test_minus_one_from_arcgis_is_unlabelled(run, case):
    folder = case("arcgis-codes")
    fields = {"MAP_FIELD": "Classified", "REFERENCE_FIELD": "GrndTruth"}
    found = run("estimate", SAMPLE=folder / "points.csv", STRATA_TABLE=folder / "strata.csv", **fields)
    assert accuracy(found) == pytest.approx(0.841242, abs=1e-6)
    assert set(found.json["excluded"]) == {"unlabelled"}


def test_an_ignored_share_of_a_unit_is_left_out(run, case):
    fields = "cover_forest,cover_crop,cover_cloud"
    sample = case("cloud-fraction") / "sample.csv"
    found = run("estimate", SAMPLE=sample, FRACTION_FIELDS=fields, DESIGN="simple", REFERENCE_IGNORE="cloud")
    shares = {key: share["estimate"] for key, share in found.json["area_proportion"].items()}
    assert shares == pytest.approx({"forest": 2.9 / 4.5, "crop": 1.6 / 4.5})
    assert found.json["excluded"] == {"ignored_label": 1}
    assert "units_left_out" in codes(found.warnings)


def test_the_checks_guard_a_pilot_too(run, rows, table):
    pilot = table([row for row in rows if not is_wrong(row)])
    with failing("missing_units"):
        run("plansample", PILOT=pilot)
    assert "check_overruled" in codes(run("plansample", PILOT=pilot, ACCEPT="missing_units").warnings)
