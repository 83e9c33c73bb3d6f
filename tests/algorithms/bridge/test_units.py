"""Sizes and shares are read in the unit that the user gave."""

from pathlib import Path

import numpy as np
import pytest

from support.geodata import write_raster
from support.problems import refused

CASES = Path(__file__).parents[2] / "cases"


def estimated(run, case, table, **given):
    sample, table = CASES / case / "sample.csv", CASES / case / table
    return run("estimate", SAMPLE=sample, REFERENCE_FIELD="ref_class", STRATA_TABLE=table, **given)


def hectares(result):
    return [figure["estimate"] for figure in result.json["area_ha"].values()]


def test_a_size_column_called_area_needs_its_unit(run):
    given = {"STRATA_ID_FIELD": "code", "STRATA_SIZE_FIELD": "area"}
    with refused("size_unit_needed", column="area"):
        estimated(run, "size-unit", "sizes.csv", **given)
    result = estimated(
        run, "size-unit", "sizes.csv", STRATA_SIZE_UNIT="pixels", STRATA_PIXEL_SIZE=30, **given
    )
    assert hectares(result) == pytest.approx([125_018.72, 178_313.90, 33_267.37], abs=0.005)


def test_a_pixel_size_turns_counts_into_hectares(run):
    result = estimated(run, "wide-pixel-counts", "tall.csv", STRATA_PIXEL_SIZE=0.6)
    assert result.outputs["OVERALL_ACCURACY"] == pytest.approx(0.863842, abs=5e-7)
    assert hectares(result) == pytest.approx([40.34, 12.37, 61.05], abs=0.005)


def test_breaks_with_a_per_cent_sign_are_per_cent(run, tmp_path):
    given = {
        "MAP": write_raster(tmp_path / "map.tif", np.ones((1, 6), np.uint8)),
        "PROBABILITY": write_raster(tmp_path / "p.tif", np.float32([[0.001, 0.007, 0.007, 0.02, 0.6, 0.9]])),
    }
    for breaks in ("0.5%,1%", "0.5 % ; 1 %", "0.005,0.01"):
        assert list(run("buildstrata", BREAKS=breaks, **given).json["pixels"].values()) == [1, 2, 3]
    for breaks in ("0.5,80%", "0,5%;1%"):
        with refused("mixed_shares"):
            run("buildstrata", BREAKS=breaks, **given)
