import numpy as np
import pytest
from osgeo import gdal

from mapassay.core.design.strata.likelihood import FULL_EVIDENCE_WEIGHT
from mapassay.core.geodata.source import RasterSource
from mapassay.core.geodata.strata_origin import METADATA_KEY, read_origin
from support.geodata import box, read_raster, write_layer, write_raster
from support.problems import refused, warned

CLASSES = np.random.default_rng(1).choice(np.uint8([1, 2, 3]), (20, 25), p=(0.8, 0.15, 0.05))
CLASSES = CLASSES.repeat(11, 0).repeat(11, 1)


@pytest.fixture
def map_path(tmp_path):
    return write_raster(tmp_path / "map.tif", CLASSES, nodata=0)


def test_the_raster_records_the_mean_scores(run, map_path):
    result = run("buildstrata", MAP=map_path, LIKELY_CLASSES="3", MOST_STRATA=7)
    origin = read_origin(RasterSource(result.outputs["OUTPUT"]))
    assert origin.mean_score == result.json["mean_score"]
    assert len(origin.map_class) == 7
    total = sum(result.json["pixels"][key] * scores["3"] for key, scores in origin.mean_score.items())
    assert total == pytest.approx(np.sum(CLASSES == 3), rel=0.05)


def test_inverted_and_useless_evidence_change_nothing(run, map_path, tmp_path):
    plain = read_raster(run("buildstrata", MAP=map_path, LIKELY_CLASSES="3").outputs["OUTPUT"])
    layers = {"inverted": CLASSES != 3, "noise": np.random.default_rng(0).random(CLASSES.shape)}
    paths = [str(write_raster(tmp_path / f"{name}.tif", np.float32(v))) for name, v in layers.items()]
    result = run("buildstrata", MAP=map_path, LIKELY_CLASSES="3", EVIDENCE=paths)
    assert np.array_equal(read_raster(result.outputs["OUTPUT"]), plain)
    assert len(warned(result.warnings, "unused_evidence")["names"]) == 2


def test_evidence_on_another_grid_sets_apart_a_missed_patch(run, tmp_path):
    classes = np.ones((200, 200), np.uint8)
    classes[10:50, 10:50] = 2
    other = np.where(classes == 2, 100, 0).astype(np.float32)
    other[130:160, 130:160], other[180:] = 100, np.nan
    warped = str(tmp_path / "warped.tif")
    gdal.Warp(warped, str(write_raster(tmp_path / "e.tif", other)), dstSRS="EPSG:4326", dstNodata=-9999)
    result = run(
        "buildstrata", MAP=write_raster(tmp_path / "m.tif", classes), LIKELY_CLASSES="2", EVIDENCE=[warped]
    )
    strata, scores = read_raster(result.outputs["OUTPUT"]), result.json["mean_score"]
    assert scores[str(strata[145, 145])]["2"] > 0.5
    assert scores[str(strata[195, 20])]["2"] < 0.01
    assert result.json["resampled"] == ["EVIDENCE"]
    assert result.json["evidence"][0]["weights"]["2"] > 1


def test_changes_are_targets_and_a_buffer_combines(run, map_path, tmp_path):
    later = write_raster(tmp_path / "later.tif", np.roll(CLASSES, 4, 1), nodata=0)
    result = run("buildstrata", MAP=map_path, LATER_MAP=later, LIKELY_CLASSES="1>*", BUFFER_CLASSES="1>2")
    changes = {key for key in result.json["map_class"].values() if key in ("1>2", "1>3")}
    assert changes
    assert all(set(scores) == changes for scores in result.json["mean_score"].values())


def test_classes_are_never_mixed_to_meet_the_limit(run, map_path):
    result = run("buildstrata", MAP=map_path, LIKELY_CLASSES="*", MOST_STRATA=2)
    assert warned(result.warnings, "more_strata_than_asked") == {"count": 3, "most": 2}
    assert set(result.json["mean_score"]["1"]) == {"*"}


def test_a_change_that_never_happens_is_warned_of(run, map_path):
    result = run("buildstrata", MAP=map_path, LATER_MAP=map_path, LIKELY_CLASSES="1>2")
    assert warned(result.warnings, "no_likely_pixels")
    assert result.json["mean_score"] == {}


def test_evidence_needs_a_target(run, map_path):
    with refused("evidence_needs_classes"):
        run("buildstrata", MAP=map_path, LIKELY_CLASSES="*", EVIDENCE=[str(map_path)])


def test_groups_regions_and_what_is_left_out_are_respected(run, map_path, tmp_path):
    legend = tmp_path / "legend.csv"
    legend.write_text("code,name,group\n1,Forest,\n2,Crops,Open\n3,Grass,Open\n")
    mask = write_layer(tmp_path / "mask.gpkg", [box(0, 0, 200, 200)])
    regions = write_layer(tmp_path / "regions.gpkg", [box(0, 0, 100, 100)], name=["West"])
    options = {"LEGEND": legend, "MASK": mask, "REGIONS": regions, "EVIDENCE": [str(map_path)]}
    result = run("buildstrata", MAP=map_path, LIKELY_CLASSES="Open", **options)
    assert sum(result.json["pixels"].values()) == 200 * 200
    assert result.json["evidence"][0]["weights"] == {"Open": FULL_EVIDENCE_WEIGHT}
    ignored = run("buildstrata", MAP=map_path, LIKELY_CLASSES="3", IGNORE="2")
    assert np.array_equal(read_raster(ignored.outputs["OUTPUT"]) == 0, CLASSES == 2)


def test_a_raster_with_no_scores_still_opens(map_path):
    stored = '{"format": 1, "map_class": {"1": "1"}, "names": {}, "colors": {}}'
    gdal.Open(str(map_path), gdal.GA_Update).SetMetadataItem(METADATA_KEY, stored)
    assert read_origin(RasterSource(str(map_path))).mean_score == {}
