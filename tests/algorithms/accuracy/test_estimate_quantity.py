"""`estimatequantity` against independent answers."""

import csv

import numpy as np
import pytest

from support.answers import assert_known, exactly, expected_of
from support.geodata import point_at, row_hectares, write_layer, write_raster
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
