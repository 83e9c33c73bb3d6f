"""Real samples, strata tables and published matrices through the form, the merge and the estimates."""

import csv
import json

import pytest

from support.forms import assert_is_blind_form
from support.geodata import read_layer, run_sql
from support.problems import refused


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("pattern", "x", "y"),
    [
        ("congo_sepal/pts*", "XCOORD", "YCOORD"),
        ("sits_probs/*.csv", "longitude", "latitude"),
        ("ceo_ecuador/ceo*", "CENTER_LON", "CENTER_LAT"),
        ("ceo_cropland/*Kenya*Set-1*", "lon", "lat"),
        ("ceo_cropland/*Tigray*set-1*", "lon", "lat"),
    ],
)
def test_a_table_becomes_a_form_with_every_point_in_place(run, real, tmp_path, pattern, x, y):
    (path,), form = real.glob(pattern), tmp_path / "form.gpkg"
    legend = written(tmp_path / "legend.csv", "code,name\n1,Crop\n2,Non-crop\n")
    run("referenceform", SAMPLE=path, LEGEND=legend, OUTPUT=form)
    assert_is_blind_form(form)
    assert sorted((row["x"], row["y"]) for row in read_layer(form)) == sorted(
        (float(row[x]), float(row[y])) for row in rows_of(path)
    )


def test_tinigua_shared_out_and_merged_gives_the_published_area(run, real, tmp_path):
    (map_path,), form, merged = real.glob("tinigua/*.tif"), tmp_path / "form.gpkg", tmp_path / "merged.gpkg"
    sample, team = real / "tinigua/stratified_labelled.gpkg", tmp_path / "team"
    run(
        "referenceform",
        SAMPLE=sample,
        MAP=map_path,
        INTERPRETERS="A,B",
        DEAL="all",
        OUTPUT=form,
        OUTPUT_FOLDER=team,
    )
    cases = " ".join(f"WHEN {row['unit_id']} THEN '{row['reference']}'" for row in read_layer(form))
    run_sql(form, "UPDATE form SET reference = NULL")
    for name in "AB":
        run_sql(team / f"{name}.gpkg", f"UPDATE {name} SET reference = CASE unit_id {cases} END")
    merge = run("mergelabels", SAMPLE=form, LABELS=[team / "A.gpkg", team / "B.gpkg"], OUTPUT=merged).json
    assert (merge["compared"], merge["conflicts"]) == (50, 0)
    area = run("estimate", SAMPLE=merged, MAP=map_path, DESIGN="stratified").json["area_ha"]["2"]
    assert (area["estimate"], area["se"]) == pytest.approx((5829.38003, 712.02037), abs=1e-5)


def test_the_share_of_cropland_where_two_exports_agree(run, real, tmp_path):
    paths = sorted(real.glob("ceo_cropland/*Kenya*"))
    first, second = ({row["plotid"]: list(row.values())[-1] for row in rows_of(path)} for path in paths)
    agreed = [label for plot, label in first.items() if label == second[plot]]
    run("mergelabels", LABELS=paths, OUTPUT=tmp_path / "merged.gpkg")
    found = run("estimate", SAMPLE=tmp_path / "merged.gpkg", DESIGN="simple").json
    share, crop = agreed.count("Crop") / 487, found["area_proportion"]["Crop"]
    assert (crop["estimate"], crop["se"]) == pytest.approx((share, (share * (1 - share) / 486) ** 0.5))
    assert found["excluded"] == {"unlabelled": 57}


def test_the_matrix_of_tinigua_with_the_areas_of_its_map(run, real, tmp_path):
    run("classareas", MAP=next(real.glob("tinigua/*.tif")), OUTPUT=(areas := tmp_path / "areas.csv"))
    matrix = written(tmp_path / "matrix.csv", ",1,2,5\n1,287,1,25\n2,3,43,4\n5,11,1,127\n")
    found = run("assessmatrix", MATRIX=matrix, ROWS="map", STRATA_TABLE=areas).json
    area, producers = found["area_ha"]["5"], found["producers_accuracy"]["2"]
    assert (area["estimate"], area["se"]) == pytest.approx((70545.99139, 2711.10722), abs=1e-5)
    assert producers["estimate"] == pytest.approx(0.84147, abs=5e-6)
    # Olofsson et al. (2014), equation 7. AcATaMa prints 0.09383, which that equation does not give.
    hit, missed = 63_375 * 0.86, (1_611_984 / 313, 711_441 / 139)
    total = hit + sum(missed)
    variance = (63_375 * sum(missed) / total) ** 2 * 0.86 * 0.14 / 49
    variance += (hit / total) ** 2 * sum(pixels**2 for pixels in missed)
    assert producers["se"] == pytest.approx(variance**0.5 / total)


def test_the_crop_area_of_central_darfur(run, tmp_path):
    """NASA Harvest's notebook gives 35,144,118 +- 11,663,222 pixels, with z = 1.96."""
    matrix = written(tmp_path / "matrix.csv", ",other,crop\nother,151,5\ncrop,14,20\n")
    strata = written(tmp_path / "strata.csv", "stratum,pixels\nother,338066188\ncrop,41324727\n")
    crop = run("assessmatrix", MATRIX=matrix, ROWS="map", STRATA_TABLE=strata).json["area_proportion"]["crop"]
    pixels = [379_390_915 * share for share in (crop["estimate"], 1.96 * crop["se"])]
    assert pixels == pytest.approx([35_144_118, 11_663_222], abs=1)


def test_a_typed_copy_of_stehmans_example(run, real, known_answers):
    found = run(
        "estimate",
        SAMPLE=real / "ceo_ecuador/stehman_test_data.csv",
        REFERENCE_FIELD="ref_class",
        STRATA_TABLE=known_answers / "stehman2014/strata.csv",
    ).json
    assert found["overall_accuracy"]["estimate"] == pytest.approx(0.63)
    assert found["area_proportion"]["A"]["estimate"] == pytest.approx(0.35)


@pytest.mark.parametrize("name", ["Class_Areas.csv", "Change_Class_Areas.csv"])
def test_earth_engines_lists_of_areas_as_strata(run, real, tmp_path, name):
    path, plan = real / "ceo_ecuador" / name, tmp_path / "plan.gpkg"
    (row,) = rows_of(path)
    columns = {"STRATA_ID_FIELD": "classes", "STRATA_SIZE_FIELD": "area", "STRATA_SIZE_UNIT": "m2"}
    run("plansample", STRATA_TABLE=path, **columns, OUTPUT=plan)
    assert {each["stratum"]: each["area_ha"] * 1e4 for each in read_layer(plan)} == pytest.approx(
        dict(zip(row["classes"].strip("[]").split(", "), json.loads(row["area"])))
    )


def test_the_broken_row_of_sepals_template_is_named(run, real):
    with refused("ragged_row", row=49, found=25, width=13):
        run("estimate", SAMPLE=real / "ceo_ecuador/sepaltemplatedata.csv", REFERENCE_FIELD="class")
