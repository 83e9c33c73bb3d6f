"""Every pixel is drawn, so the estimates must be the truth."""

import numpy as np
import pytest

from support.geodata import label_from, landscape, write_raster

MAPPED, TRUTH = landscape((30, 40))


def census_sample(run, strata, truth):
    path = strata.with_name("sample.gpkg")
    run("drawsample", MAP=strata, SIZE=MAPPED.size, OUTPUT=path)
    return label_from(path, truth)


def areas(found):
    return {key: figure["estimate"] for key, figure in found.json["area_ha"].items()}


@pytest.mark.parametrize("given", [None, "map.tif", "strata.tif"])
def test_edge_strata_give_the_figures_of_the_maps_own_classes(run, tmp_path, given):
    path, strata = write_raster(tmp_path / "map.tif", MAPPED), tmp_path / "strata.tif"
    run("buildstrata", MAP=path, BUFFER_CLASSES="3", BUFFER_PIXELS="1", EDGE_CLASSES="3", OUTPUT=strata)
    found = run(
        "estimate", SAMPLE=census_sample(run, strata, TRUTH), **({"MAP": tmp_path / given} if given else {})
    )
    assert areas(found) == pytest.approx({str(code): (code == TRUTH).sum() * 0.09 for code in (1, 2, 3)})
    assert found.json["mapped_ha"]["3"] == pytest.approx((MAPPED == 3).sum() * 0.09)
    assert found.outputs["OVERALL_ACCURACY"] == pytest.approx((MAPPED == TRUTH).mean())
    assert found.warnings == []


def test_change_strata_give_the_areas_of_changes(run, tmp_path):
    earlier, strata = np.ones_like(MAPPED), tmp_path / "strata.tif"
    dates = {
        "MAP": write_raster(tmp_path / "a.tif", earlier),
        "LATER_MAP": write_raster(tmp_path / "b.tif", MAPPED),
    }
    run("buildstrata", **dates, OUTPUT=strata)
    found = run("estimate", SAMPLE=census_sample(run, strata, np.char.add("1>", TRUTH.astype(str))))
    assert areas(found) == pytest.approx({f"1>{code}": (code == TRUTH).sum() * 0.09 for code in (1, 2, 3)})
    assert found.warnings == []
