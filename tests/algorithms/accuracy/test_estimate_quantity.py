"""`estimatequantity` against independent answers."""

import csv

import numpy as np
import pytest

from support.answers import assert_known, exactly, expected_of
from support.geodata import box, label_from, point_at, row_hectares, write_layer, write_raster
from support.problems import codes, failing, refused

DEGREES = (10, 0.1, 0, 70, 0, -0.1)


def test_the_known_answer(run, known_answers, tmp_path):
    folder, expected = known_answers / "continuous", expected_of(known_answers, "continuous")
    files = {"SAMPLE": folder / "sample.csv", "STRATA_TABLE": folder / "strata.csv"}
    found = run(
        "estimatequantity", SECOND_MAP_FIELD="second_map", OUTPUT_HTML=tmp_path / "r.html", **files
    ).json
    for name in ("slope", "mean_se_without_g_weights"):
        assert found["regression"][name] == exactly(expected["regression"].pop(name))
    assert_known(found, {name: part for name, part in expected.items() if isinstance(part, dict)})
    with refused("quantities_not_classes"):
        run("estimate", **files)


@pytest.mark.parametrize("fpc", [False, True])
@pytest.mark.parametrize("example", ["B.1", "B.2"])
def test_the_published_examples_of_glad(run, real, tmp_path, example, fpc):
    folder, expected = (
        real / "glad_regression",
        expected_of(real, "glad_regression")[example]["fpc" if fpc else "no_fpc"],
    )
    name, delimiter = ("B.1.Population.csv", ",") if example == "B.1" else ("B.2.Strata_info.txt", "\t")
    with (folder / name).open() as file:
        rows = [
            f"{row.get('Stratum', 1)},{row['Count']},{row.get('Xh') or row['X']}"
            for row in csv.DictReader(file, delimiter=delimiter)
        ]
    (tmp_path / "strata.csv").write_text("\n".join(["stratum,pixels,map_mean", *rows]))
    common = {
        "SAMPLE": folder / f"{example}.Sample_data.txt",
        "STRATA_TABLE": tmp_path / "strata.csv",
        "FPC": fpc,
    }
    for slopes, key in (("separate", "separate"), ("common", "common_slope")):
        found = run("estimatequantity", REFERENCE_FIELD="yi", MAP_FIELD="xi", SLOPES=slopes, **common).json
        assert_known(found, {"total": expected["direct"], "regression": {"total": expected[key]}})
        assert found["total_over"]["unit"] == "units"


@pytest.fixture
def heights(tmp_path):
    """A map in degrees with a hole, two strata, and a sample whose labels lie on a line in each stratum."""
    mapped = (
        np.random.default_rng(1).gamma(2, 5, (60, 80)).astype(np.float32)
        + np.arange(60, dtype=np.float32)[:, None]
    )
    strata = (np.arange(80) // 40 + np.ones((60, 1))).astype(np.uint8)
    mapped[:9, :9], strata[:9, :9] = -1, 0
    truth = 3 + mapped.astype(float) * strata
    cells = [(row, column) for row in range(2, 60, 5) for column in range(2, 80, 5) if strata[row, column]]
    points = [point_at(*cell, DEGREES) for cell in cells]
    hectares = row_hectares(DEGREES, 60).reshape(-1, 1) * (strata > 0)
    files = {
        "MAP": write_raster(tmp_path / "map.tif", mapped, DEGREES, "EPSG:4326", -1),
        "STRATA": write_raster(tmp_path / "strata.tif", strata, DEGREES, "EPSG:4326", 0),
        "SAMPLE": write_layer(
            tmp_path / "sample.gpkg", points, "EPSG:4326", reference=[truth[cell] for cell in cells]
        ),
    }
    return files, hectares, mapped, truth


def test_the_maps_means_come_from_the_raster_by_true_area(run, heights):
    files, hectares, mapped, truth = heights
    separate = run("estimatequantity", SLOPES="separate", **files).json["regression"]
    assert separate["total"]["estimate"] == pytest.approx((truth * hectares).sum(), rel=1e-6)
    assert separate["slopes"] == pytest.approx({"1": 1, "2": 2})
    simple = run("estimatequantity", MAP=files["MAP"], SAMPLE=files["SAMPLE"], DESIGN="simple").json
    assert simple["regression"]["map_mean"] == pytest.approx(
        (mapped * hectares).sum() / hectares.sum(), rel=1e-6
    )
    assert simple["total_over"] == {"size": pytest.approx(hectares.sum(), rel=1e-6), "unit": "ha"}


def test_the_mean_of_a_map_of_another_area_is_not_used(run, heights, tmp_path):
    files, _, mapped, _ = heights
    mapped[:, 70:] = -1
    result = run(
        "estimatequantity",
        **{**files, "MAP": write_raster(tmp_path / "part.tif", mapped, DEGREES, "EPSG:4326", -1)},
    )
    assert (result.json["regression"], result.json["excluded"]) == (None, {"nodata": 24})
    assert "no_regression" in codes(result.warnings)


def test_the_design_is_asked_for(run, heights):
    with refused("design_needed"):
        run("estimatequantity", MAP=heights[0]["MAP"], SAMPLE=heights[0]["SAMPLE"])


def test_classes_and_fill_values_are_refused(run, tmp_path):
    def estimated(*rows, **more):
        (tmp_path / "sample.csv").write_text("\n".join(["map;reference", *rows]))
        return run("estimatequantity", SAMPLE=tmp_path / "sample.csv", DESIGN="simple", **more).json

    with refused("classes_not_quantities"):
        estimated("1;forest", "2;water")
    with failing("not_quantities", "codes_not_quantities"):
        estimated("1;1", "2;2", "3;1")
    rows = "1,5;2,5", "3;-9999", "4;4,5", "2;cannot interpret", "7;"
    with failing("not_quantities", "fill_among_quantities"):
        estimated(*rows)
    found = estimated(*rows, REFERENCE_IGNORE="-9999")
    assert found["mean"]["estimate"] == exactly(3.5)
    assert found["excluded"] == {"unlabelled": 1, "cannot_interpret": 1, "ignored_label": 1}


def test_a_fill_value_that_no_unit_meets_is_refused(run, heights, tmp_path):
    files, _, mapped, _ = heights
    clean = run("estimatequantity", **files).json["regression"]["mean"]["estimate"]
    mapped[30, 30] = -9999
    files["MAP"] = write_raster(tmp_path / "filled.tif", mapped, DEGREES, "EPSG:4326", -1)
    with failing("not_quantities", "fill_among_quantities"):
        run("estimatequantity", **files)
    found = run("estimatequantity", IGNORE="-9999", **files).json
    assert found["regression"]["mean"]["estimate"] == pytest.approx(clean, rel=1e-3)


def test_the_total_within_a_mask_is_the_mean_times_the_stated_area(run, heights, tmp_path):
    files, hectares, *_ = heights
    (table := tmp_path / "strata.csv").write_text(f"stratum,area_ha\nall,{hectares.sum()}")
    mask = write_layer(tmp_path / "mask.gpkg", [box(0, 0, 60, 30, DEGREES)], "EPSG:4326")
    found = run(
        "estimatequantity", MAP=files["MAP"], SAMPLE=files["SAMPLE"], STRATA_TABLE=table, MASK=mask
    ).json
    assert found["total"]["estimate"] == exactly(found["mean"]["estimate"] * found["total_over"]["size"])
    assert found["total_over"]["size"] < hectares.sum() / 2


def test_our_own_sample_takes_the_means_of_its_strata(run, tmp_path):
    mapped = np.random.default_rng(0).gamma(2, 5, (40, 40)).astype(np.float32)
    files = {"MAP": write_raster(tmp_path / "map.tif", mapped), "SAMPLE": tmp_path / "sample.gpkg"}
    for name, limit in (("strata", 8), ("other", 12)):
        run("buildstrata", QUANTITY=files["MAP"], BREAKS=str(limit), OUTPUT=tmp_path / f"{name}.tif")
    run("drawsample", MAP=tmp_path / "strata.tif", SIZE=60, SEED=1, OUTPUT=files["SAMPLE"])
    label_from(files["SAMPLE"], np.uint8(mapped))
    rows = [
        f"{key},{part.size},{part.mean()}"
        for key, part in enumerate([mapped[mapped <= 8], mapped[mapped > 8]], 1)
    ]
    (tmp_path / "strata.csv").write_text("\n".join(["stratum,pixels,map_mean", *rows]))
    for strata in ({"STRATA": tmp_path / "strata.tif"}, {"STRATA_TABLE": tmp_path / "strata.csv"}):
        result = run("estimatequantity", SLOPES="separate", **files, **strata)
        assert result.json["regression"]["mean"]["estimate"] == pytest.approx(
            np.uint8(mapped).mean(), abs=0.15
        )
        assert codes(result.warnings) == ["few_units_for_skew"]
    # The layers of a refused run outlive QGIS, and a styled one then crashes the interpreter at its exit.
    for style in tmp_path.glob("*.qml"):
        style.unlink()
    with refused("stratum_means_needed"):
        run("estimatequantity", SLOPES="separate", STRATA=tmp_path / "other.tif", **files)
    with refused("strata_not_quantities"):
        run("estimatequantity", SAMPLE=files["SAMPLE"], MAP=tmp_path / "strata.tif")


@pytest.fixture
def from_tables(run, tmp_path):
    def estimated(strata, units, **more):
        files = {"STRATA_TABLE": tmp_path / "strata.csv", "SAMPLE": tmp_path / "sample.csv"}
        files["STRATA_TABLE"].write_text("\n".join(["stratum,area_ha,map_mean", *strata]))
        files["SAMPLE"].write_text("\n".join(["stratum,map,reference,size", *units]))
        return run("estimatequantity", **files, **more)

    return estimated


UNITS = [f"1,{2 + step / 20},{2.5 + step / 20 + step % 3 / 10},{1 + step % 2 * 3}" for step in range(40)]


@pytest.mark.parametrize(
    ("strata", "units", "code"),
    [
        (["1,100,3"], UNITS[:2], "too_few_for_regression"),
        (["1,100,3", "2,50,7"], [*UNITS, "2,7,9,1"], "too_few_for_regression"),
        (["1,100,30"], UNITS, "mean_unlike_sample"),
    ],
)
def test_a_regression_that_would_mislead_is_left_out(from_tables, strata, units, code):
    result = from_tables(strata, units)
    assert result.json["regression"] is None
    assert code in codes(result.warnings)


def test_merged_strata_keep_their_mean(from_tables):
    found = from_tables(["1,90,3", "2,10,4"], [*UNITS, "2,4,4.5,1"], MERGE_STRATA="1+2").json
    assert found["regression"]["map_mean"] == exactly(3.1)


def test_an_area_from_weights_adds_its_error_to_the_total(from_tables):
    regression = from_tables(["1,100,3"], UNITS, WEIGHT_FIELD="size").json["regression"]
    mean, total = regression["mean"], regression["total"]
    area_se = np.std([1, 4] * 20, ddof=1) * np.sqrt(40)
    assert total["se"] == exactly(np.hypot(100 * mean["se"], mean["estimate"] * area_se))


def test_a_map_in_another_unit_is_pointed_out(from_tables):
    units = [f"1,{step / 40},{step * 2.5},1" for step in range(40)]
    assert "unlike_units" in codes(from_tables(["1,100,0.5"], units).warnings)


def test_labels_that_are_all_the_same_are_not_taken_for_certainty(run, tmp_path):
    (tmp_path / "sample.csv").write_text("id,reference\n1,0\n2,0\n3,0\n")
    result = run("estimatequantity", SAMPLE=tmp_path / "sample.csv", DESIGN="simple")
    assert "constant_labels" in codes(result.warnings)
