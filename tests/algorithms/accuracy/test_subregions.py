import csv

import numpy as np
import pytest
from scipy import stats

from support.answers import assert_matches, expected_of
from support.geodata import (
    box,
    cell_of,
    label_from,
    landscape,
    point_at,
    read_layer,
    write_layer,
    write_raster,
)
from support.problems import warned

MAPPED, TRUTH = landscape()
PIXEL_HA = 0.09


def write_csv(path, *lines):
    path.write_text("\n".join(lines))
    return path


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def limits(figure):
    return figure["lower"], figure["upper"]


def exact(found, units, scale=1):
    return pytest.approx([scale * limit for limit in stats.binomtest(found, units).proportion_ci()])


@pytest.fixture
def map_path(tmp_path):
    return write_raster(tmp_path / "map.tif", MAPPED)


@pytest.fixture
def sample(run, map_path, tmp_path):
    run("drawsample", MAP=map_path, SIZE=300, SEED=3, OUTPUT=tmp_path / "sample.gpkg")
    return label_from(tmp_path / "sample.gpkg", TRUTH)


@pytest.mark.parametrize("stated", [False, True])
def test_a_small_province_takes_its_limits_from_its_own_stratum(run, tmp_path, stated):
    pairs = ["forest,forest"] * 88 + ["forest,loss", "loss,forest"] * 2 + ["loss,loss"] * 8
    lines = [f"{name.lower()},{name},{pair}" for name in ("Big", "Small") for pair in pairs]
    header = "stratum,area_ha," + ("region" if stated else "remark")
    found = run(
        "estimate",
        SAMPLE=write_csv(tmp_path / "sample.csv", "stratum,province,map,reference", *lines),
        STRATA_TABLE=write_csv(tmp_path / "strata.csv", header, "big,10000000,Big", "small,10000,small"),
        DOMAIN_FIELD="province",
        OUTPUT_HTML=tmp_path / "report.html",
    ).json
    small = found["domains"]["Small"]
    assert small["area_ha"]["loss"]["estimate"] == pytest.approx(1000)
    assert limits(small["area_ha"]["loss"]) == exact(10, 100, 10_000)
    assert limits(small["overall_accuracy"]) == exact(96, 100)
    assert found["subregions_add_up"]
    assert ("lie in just one subregion" in (tmp_path / "report.html").read_text("utf-8")) != stated


@pytest.mark.parametrize("stated", [False, True])
def test_a_rare_class_takes_its_limits_from_the_strata_that_hold_it(run, tmp_path, stated):
    lines = [f"{region}f,forest,forest" for region in "ns" for _ in range(50)]
    lines += [f"{region}l,loss,{label}" for region in "ns" for label in ["loss"] * 180 + ["forest"] * 20]
    strata = "nf,900000,forest", "sf,900000,forest", "nl,1000,loss", "sl,1000,loss"
    header = "stratum,area_ha," + ("map_class" if stated else "remark")
    found = run(
        "estimate",
        SAMPLE=write_csv(tmp_path / "sample.csv", "stratum,map,reference", *lines),
        STRATA_TABLE=write_csv(tmp_path / "strata.csv", header, *strata),
        OUTPUT_HTML=tmp_path / "report.html",
    ).json
    pooled = stats.binomtest(360, 400).proportion_ci()
    assert limits(found["users_accuracy"]["loss"]) == pytest.approx(tuple(pooled), abs=0.001)
    assert ("showed just one map class" in (tmp_path / "report.html").read_text("utf-8")) != stated


@pytest.mark.parametrize("block", ["no_fpc", "fpc"])
def test_polygons_give_the_known_answers_for_known_sizes(run, known_answers, tmp_path, block):
    folder, expected = known_answers / "synthetic_domains", expected_of(known_answers, "synthetic_domains")
    classes, cells = expected["classes"], rows_of(folder / "strata_by_region.csv")
    heights = [int(cell["pixels"]) // 100 for cell in cells]
    tops = np.cumsum([0, *heights]).tolist()
    top_of = {(cell["stratum"], cell["region"]): top for cell, top in zip(cells, tops)}
    codes_down = np.repeat([classes.index(cell["stratum"]) + 1 for cell in cells], heights)
    units, points, placed = rows_of(folder / "sample.csv"), [], dict.fromkeys(top_of, 0)
    for unit in units:
        cell = unit["stratum"], unit["region"]
        row, column = divmod(placed[cell] * 211 % (100 * heights[list(top_of).index(cell)]), 100)
        points.append(point_at(top_of[cell] + row, column))
        placed[cell] += 1
    shapes = [box(top, 0, bottom, 100) for top, bottom in zip(tops, tops[1:])]
    found = run(
        "estimate",
        SAMPLE=write_layer(tmp_path / "units.gpkg", points, reference=[unit["reference"] for unit in units]),
        MAP=write_raster(tmp_path / "map.tif", np.repeat(codes_down[:, None], 100, 1).astype(np.uint8)),
        LEGEND=write_csv(
            tmp_path / "legend.csv", "code,group", *(f"{code},{name}" for code, name in enumerate(classes, 1))
        ),
        REGIONS=write_layer(tmp_path / "regions.gpkg", shapes, name=[cell["region"] for cell in cells]),
        DESIGN="stratified",
        FPC=block == "fpc",
    ).json
    for name, domain in expected["domains_known_sizes"][block].items():
        assert_matches(found["domains"][name], domain, classes)


@pytest.mark.parametrize("with_map", [True, False])
def test_the_classes_of_a_polygon_add_up_to_its_area(run, sample, map_path, tmp_path, with_map):
    parts = {"North": np.s_[:30], "South": np.s_[30:119], "Strip": np.s_[119:]}
    shapes = [box(0, 0, 30, 150), box(30, 0, 119, 150), box(119, 0, 120, 150)]
    result = run(
        "estimate",
        SAMPLE=sample,
        REGIONS=write_layer(tmp_path / "regions.gpkg", shapes, name=list(parts)),
        OUTPUT_HTML=tmp_path / "report.html",
        **({"MAP": map_path} if with_map else {}),
    )
    found = result.json
    for name in ("North", "South"):
        areas, size = found["domains"][name]["area_ha"].values(), MAPPED[parts[name]].size * PIXEL_HA
        assert sum(area["estimate"] for area in areas) == pytest.approx(size, rel=1e-9 if with_map else 1e-4)
        assert max(area["upper"] for area in areas) < size
        mapped = {str(code): (MAPPED[parts[name]] == code).sum() * PIXEL_HA for code in (1, 2, 3)}
        assert found["subregions"][name]["mapped_ha"] == (pytest.approx(mapped) if with_map else None)
    assert found["domains"]["Strip"] is None
    assert not found["subregions_add_up"]
    assert "Strip" in str(warned(result.warnings, "thin_subregions"))
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "do not add up" in page
    assert "Build strata as “Regions” (REGIONS)" in page


def test_with_no_map_no_limit_exceeds_the_polygon(run, sample, tmp_path):
    regions = write_layer(tmp_path / "regions.gpkg", [box(0, 0, 12, 150)], name=["Edge"])
    found = run("estimate", SAMPLE=sample, REGIONS=regions).json
    size = 12 * 150 * PIXEL_HA * 1.001  # on the ellipsoid
    assert not found["subregions"]["Edge"]["area_known"]
    assert found["subregions"]["Edge"]["area_ha"] <= size
    assert max(area["upper"] for area in found["domains"]["Edge"]["area_ha"].values()) <= size


@pytest.mark.parametrize("own_sample", [True, False])
def test_a_map_edited_where_no_unit_lies_has_its_own_mapped_areas(
    run, sample, map_path, tmp_path, own_sample
):
    units = read_layer(sample)
    cells = cell_of([unit["x"] for unit in units], [unit["y"] for unit in units])
    edited = MAPPED.copy()
    edited[50:53, 50:60] = 4
    edited[cells] = MAPPED[cells]
    given = {"SAMPLE": sample}
    if not own_sample:
        points = [point_at(*cell) for cell in zip(*cells)]
        plain = write_layer(tmp_path / "plain.gpkg", points, reference=TRUTH[cells].tolist())
        given = {"SAMPLE": plain, "STRATA": map_path}
    run("estimate", MAP=write_raster(tmp_path / "new.tif", edited), OUTPUT=tmp_path / "classes.csv", **given)
    mapped = {row["class"]: float(row["mapped_ha"]) for row in read_layer(tmp_path / "classes.csv")}
    assert mapped == pytest.approx({str(code): (edited == code).sum() * PIXEL_HA for code in (1, 2, 3, 4)})


def test_another_map_is_counted_in_overlapping_polygons_with_the_first_winning(
    run, sample, map_path, tmp_path
):
    units = read_layer(sample)
    cells = cell_of([unit["x"] for unit in units], [unit["y"] for unit in units])
    points = [point_at(*cell) for cell in zip(*cells)]
    newer = TRUTH.copy()
    newer[5, 5:9] = 0
    shapes = [box(0, 0, 70, 150), box(50, 0, 120, 150)]
    found = run(
        "estimate",
        SAMPLE=write_layer(tmp_path / "plain.gpkg", points, reference=TRUTH[cells].tolist()),
        STRATA=map_path,
        MAP=write_raster(tmp_path / "new.tif", newer, nodata=0),
        REGIONS=write_layer(tmp_path / "regions.gpkg", shapes, name=["North", "South"]),
    ).json["subregions"]
    for name, part in (("North", newer[:70]), ("South", newer[70:])):
        assert found[name]["area_ha"] == pytest.approx(part.size * PIXEL_HA)
        assert found[name]["mapped_ha"] == pytest.approx(
            {str(code): (part == code).sum() * PIXEL_HA for code in (1, 2, 3)}
        )
