"""Calls made without reading the help get what was meant, or a refusal that says what to change."""

import numpy as np
import pytest

from support.geodata import read_layer, write_raster
from support.problems import refused


@pytest.fixture
def chance(tmp_path):
    return write_raster(tmp_path / "chance.tif", np.array([[0.3, 0.4, 0.6, 0.9, 1]], np.float32))


@pytest.fixture
def ones(tmp_path):
    return write_raster(tmp_path / "ones.tif", np.ones((1, 5), np.uint8))


@pytest.mark.parametrize("breaks", ["0,0.5,0.8,1", "0,50,80,100"])
def test_breaks_may_include_both_ends(run, tmp_path, chance, ones, breaks):
    run("buildstrata", MAP=ones, PROBABILITY=chance, BREAKS=breaks, OUTPUT_TABLE=tmp_path / "a.gpkg")
    assert [row["pixels"] for row in read_layer(tmp_path / "a.gpkg")] == [2, 1, 2]
    with refused("bad_breaks"):
        run("buildstrata", MAP=ones, PROBABILITY=chance, BREAKS="0,1")


def test_positive_0_is_not_passed_over_beside_a_threshold(run, chance, ones):
    with refused("positive_with_threshold"):
        run("arla", PREDICTION=chance, LABEL=ones, THRESHOLD=0.5, POSITIVE="0")


@pytest.mark.parametrize("given", ["LEGEND", "REFERENCE_LEGEND"])
def test_groups_on_one_side_do_not_give_an_accuracy_of_0(run, tmp_path, given):
    sides = {
        "MAP": write_raster(tmp_path / "map.tif", [[1, 2, 3, 3]]),
        "REFERENCE": write_raster(tmp_path / "truth.tif", [[2, 1, 3, 1]]),
    }
    legend = tmp_path / "legend.csv"
    legend.write_text("code,name,group\n1,Oak,Forest\n2,Pine,Forest\n3,Lake,Water\n")
    with refused("one_sided_groups", name=given):
        run("comparemaps", **sides, **{given: legend})
    assert run("comparemaps", **sides, LEGEND=legend, REFERENCE_LEGEND=legend).json["counts"] == [
        [2, 0],
        [1, 1],
    ]


def test_files_may_have_commas_between_them_and_a_scale_may_be_a_number(run, tmp_path):
    first = write_raster(tmp_path / "a.tif", [[90, 40, 30, 15]])
    second = write_raster(tmp_path / "b.tif", [[10, 60, 70, 85]])
    result = run("maxprobability", LAYERS=f"{first}, {second}", SCALE=100)
    assert result.outputs["CONFIDENT_SHARE"] == 0.5
    for name, label in (("a", 1), ("b", 2)):
        (tmp_path / f"{name}.csv").write_text(f"unit_id,reference\n1,1\n2,{label}\n")
    merged = run("mergelabels", LABELS=f"{tmp_path / 'a.csv'},{tmp_path / 'b.csv'}").json
    assert (merged["compared"], merged["agreed"], merged["conflicts"]) == (2, 1, 1)
