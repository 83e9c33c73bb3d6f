import csv
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsRasterLayer

from support import plain_arla as plain
from support.flood import MISSED, flood
from support.geodata import read_raster, tiled, write_raster
from support.plain_arla import INVALID, cells
from support.problems import codes, refused, warned

SPAIN = "sen1floods11/Spain_7370579_{}.tif"


@pytest.fixture
def arla(run, tmp_path):
    def score(prediction, label, options=(), **parameters):
        for name, values in (("PREDICTION", prediction), ("LABEL", label)):
            nodata = INVALID if values.dtype.kind == "i" else None
            parameters[name] = write_raster(tmp_path / f"{name}.tif", values, nodata=nodata, options=options)
        return run("arla", **parameters)

    return score


def noisy(shape, codes=(0, 1), patch=1):
    random = np.random.default_rng(1)
    coarse = random.choice(codes, (2, shape[0] // patch + 1, shape[1] // patch + 1))
    pair = coarse.repeat(patch, 1).repeat(patch, 2)[:, : shape[0], : shape[1]].astype(np.int16)
    pair[random.random(pair.shape) < 0.1] = INVALID
    return pair


def test_sen1floods11_gives_the_known_counts(run, real):
    label = {"LABEL": real / SPAIN.format("LabelHand"), "LABEL_IGNORE": "-1"}
    radar = {"PREDICTION": real / SPAIN.format("S1Hand"), "BAND": 2}
    result = run("arla", **label, **radar, THRESHOLD=-25.13, THRESHOLD_DIRECTION="below", SUBPATCHES="8,512")
    assert (
        cells(result.json["pixel"]) == cells(result.json["arla"][-1]) == [[186_672, 34_875], [5_338, 35_160]]
    )
    assert result.json["pixels"]["no_label"] == 99
    assert result.json["tendency"]["1"]["pixel"] == "under"
    assert result.warnings == []
    releases = run("arla", **label, PREDICTION=real / SPAIN.format("QC"), IGNORE="-1").json
    assert cells(releases["pixel"]) == [[190_330, 1_856], [1_120, 68_179]]
    assert releases["pixels"]["no_prediction"] == 560
    with refused("continuous_prediction"):
        run("arla", **label, **radar)


def test_cloud_in_the_label_is_forgiven_and_a_real_miss_is_not(arla, tmp_path):
    truth, label, prediction = flood()
    figures = arla(prediction, label, OUTPUT_HTML=tmp_path / "report.html").json
    perfect = arla(truth, label).json

    def at(figures):
        return next(e for e in figures["arla"] if (e["block_pixels"], e["sensitivity"]) == (16, 10))

    assert figures["pixel"]["precision"] < 0.75
    assert at(figures)["precision"] > 0.9
    assert at(perfect)["recall"] == 1
    missed = truth[MISSED].sum() / truth.sum()
    assert missed > 0.1
    assert at(figures)["recall"] == pytest.approx(1 - missed, abs=0.04)
    html = (tmp_path / "report.html").read_text()
    assert html.count("data:image/png") == 6
    assert "16\u00a0px, 480\u00a0m" in html
    finest = min((e for e in figures["arla"] if e["sensitivity"] == 10), key=lambda e: e["block_pixels"])
    assert f"Sensitivity 10%: from <strong>{finest['f1']:.1%}</strong>" in html


@pytest.mark.parametrize(
    ("sizes", "priority"),
    [
        ({"BLOCK_PIXELS": "7,14,300,5000"}, None),
        ({"SUBPATCHES": "1,3,7,70"}, None),
        ({"SUBPATCHES": "2,30", "PATCH_PIXELS": 333}, None),
        ({"SUBPATCHES": "1,45"}, (5, 2)),
    ],
)
def test_subpatches_across_windows_and_their_rasters(arla, tmp_path, sizes, priority):
    codes = (0, 1) if priority is None else (0, 2, 3, 5, 8, 9)
    pair = noisy((530, 2070), codes, patch=11)
    mode = {} if priority is None else {"MODE": "multiclass", "PRIORITY": "5,2"}
    sensitivity = 50 if priority is None else 20
    outputs = {
        f"OUTPUT_{name}": tmp_path / f"{name}_out.tif" for name in ("PREDICTION", "LABEL", "AGREEMENT")
    }
    figures = arla(*pair, tiled(256), **sizes, **mode, **outputs, SENSITIVITY=sensitivity, SOFT_SIGMA=0).json
    for entry in figures["arla"]:
        cut = (
            (sizes.get("PATCH_PIXELS"), entry["subpatches"])
            if "subpatches" in entry
            else (entry["block_pixels"], 1)
        )
        expected = [plain.aggregated(side, *cut, sensitivity, priority) for side in pair]
        assert (cells(entry) if priority is None else entry["matrix"]) == plain.matrix(*expected, codes)
        if figures["shown"].items() <= entry.items():
            shown = expected
    prediction, label, agreement = map(read_raster, outputs.values())
    assert (np.array([prediction, label]) == np.where(pair == INVALID, 255, shown)).all()
    outcome = shown[0] + 2 * shown[1] if priority is None else shown[0] != shown[1]
    assert (agreement == np.select([pair[1] == INVALID, pair[0] == INVALID], [0, 5], outcome + 1)).all()
    assert figures["pixels"]["no_prediction"] == (agreement == 5).sum()
    layer = QgsRasterLayer(str(outputs["OUTPUT_AGREEMENT"]))
    assert layer.renderer().classes()[-1].label == "No prediction"


@pytest.mark.parametrize("codes", [(0, 1), (1, 4, 6)])
def test_baselines_equal_plain_loops(arla, codes):
    prediction, label = noisy((21, 34), codes, patch=7)
    mode = "binary" if len(codes) == 2 else "multiclass"
    figures = arla(prediction, label, MODE=mode, BUFFER_PIXELS=2.3, SOFT_SIGMA=1.5).json
    buffer, soft, pixel = (
        np.array(figures[name].get("matrix") or cells(figures[name])) for name in ("buffer", "soft", "pixel")
    )
    assert buffer.tolist() == plain.matrix(prediction, plain.buffered(label, 2.3), codes)
    assert figures["buffer"]["share_left_out"] == pytest.approx(1 - buffer.sum() / pixel.sum())
    assert soft == pytest.approx(plain.soft_matrix(prediction, label, 1.5, codes))


def test_baselines_do_not_depend_on_the_windows(arla):
    pair = noisy((530, 2070), patch=9)
    first, second = arla(*pair).json, arla(*pair, tiled(256)).json
    assert first["buffer"] == second["buffer"]
    assert first["soft"] == pytest.approx(second["soft"])


@pytest.mark.parametrize(("sensitivity", "positives"), [(0.1, 1), (33.3, 333), (0.7, 7)])
def test_a_share_exactly_at_the_sensitivity_is_positive(arla, sensitivity, positives):
    prediction, label = (np.arange(1000).reshape(25, 40) < count for count in (positives, positives - 1))
    figures = arla(
        prediction.astype(np.uint8), label.astype(np.uint8), SUBPATCHES=1, SENSITIVITY=sensitivity
    ).json
    (entry,) = figures["arla"]
    assert (entry["fp"], entry["precision"], entry["recall"], entry["mcc"]) == (1000, 0, None, None)


@pytest.mark.parametrize(
    ("direction", "positives"), [("at_least", 3), ("above", 2), ("below", 1), ("at_most", 2)]
)
def test_thresholds_on_floats_and_scaled_integers(arla, run, tmp_path, direction, positives):
    options = {"THRESHOLD": 0.7, "THRESHOLD_DIRECTION": direction}
    floats = arla(np.float32([[0.1, 0.7, 0.8, 1, np.nan]]), np.ones((1, 5), np.uint8), **options).json
    scaled = write_raster(tmp_path / "scaled.tif", np.uint8([[10, 70, 80, 100, 255]]), nodata=255)
    dataset = gdal.Open(str(scaled), 1)
    dataset.GetRasterBand(1).SetScale(0.01)
    del dataset
    integers = run("arla", PREDICTION=scaled, LABEL=tmp_path / "LABEL.tif", **options).json
    assert floats["pixel"]["tp"] == integers["pixel"]["tp"] == positives
    assert floats["no_prediction_by_class"] == {"0": 0, "1": 1}


def test_a_threshold_of_zero_is_a_threshold(arla):
    assert arla(np.float32([[-2.5, 0.5]]), np.uint8([[0, 1]]), THRESHOLD=0).json["pixel"]["f1"] == 1


def test_a_coarser_cloud_mask_hides_the_label(arla, tmp_path):
    mask = write_raster(
        tmp_path / "clouds.tif", np.uint8([[9, 4], [0, 0]]), (500_000, 60, 0, 4_000_000, 0, -60)
    )
    ones = np.ones((4, 4), np.uint8)
    assert arla(ones, ones, CLOUD_MASK=mask).json["pixels"]["cloud"] == 8
    assert arla(ones, ones, CLOUD_MASK=mask, CLOUD_VALUES="8,9").json["pixel"]["tp"] == 12


def test_another_grid_is_read_on_the_labels(run, tmp_path):
    label = write_raster(tmp_path / "label.tif", np.uint8([[1, 1, 0, 0, 1]] * 2))
    coarse = write_raster(tmp_path / "coarse.tif", np.uint8([[1, 0]]), (500_000, 60, 0, 4_000_000, 0, -60))
    result = run("arla", PREDICTION=coarse, LABEL=label, OUTPUT=tmp_path / "scores.csv")
    assert cells(result.json["pixel"]) == [[4, 0], [0, 4]]
    assert result.outputs["NO_PREDICTION"] == 2
    assert "prediction_resampled" in codes(result.warnings)
    rows = list(csv.DictReader(Path(result.outputs["OUTPUT"]).read_text(encoding="utf-8-sig").splitlines()))
    assert [row["method"] for row in rows] == ["pixel", *["arla"] * 5, "buffer", "soft"]


@pytest.mark.parametrize(("values", "positive"), [((-1, 0, 1), 1), ((0, 1, 2), 2), ((3, 1, 2), 2)])
def test_a_third_value_in_a_binary_label_is_not_taken_as_negative(arla, values, positive):
    prediction, label = np.uint8([[0, 0, 1]]), np.int16([values])
    with refused("label_values_unclear", positive=[positive], values=sorted(values[:2])):
        arla(prediction, label, LABEL_POSITIVE=positive)
    assert arla(prediction, label, LABEL_POSITIVE=positive, LABEL_IGNORE=values[0]).json["pixel"]["tn"] == 1
    listed = f"{values[0]},{values[1]}"
    assert arla(prediction, label, LABEL_POSITIVE=positive, LABEL_NEGATIVE=listed).json["pixel"]["tn"] == 2


def test_one_class_of_two_maps_is_scored_with_a_warning(arla):
    result = arla(np.uint8([[1, 2, 3]]), np.uint8([[1, 3, 2]]))
    assert result.json["pixel"]["tn"] == 2
    assert warned(result.warnings, "label_values_negative")["values"] == [2, 3]


def test_a_priority_class_can_have_its_own_threshold(arla):
    prediction, label = np.uint8([[1, 1, 1, 3]]), np.uint8([[3, 3, 3, 3]])
    accuracy = [
        arla(prediction, label, MODE="multiclass", SUBPATCHES=1, PRIORITY=text).json["arla"][0]["accuracy"]
        for text in ("3:25", "3:26")
    ]
    assert accuracy == [1, 0]


@pytest.mark.parametrize(
    ("parameters", "code", "values"),
    [
        ({"SUBPATCHES": "2", "BLOCK_PIXELS": "4"}, "two_kinds_of_size", {}),
        ({"SUBPATCHES": "0"}, "bad_subpatch_size", {}),
        ({"BLOCK_PIXELS": "2.5"}, "not_whole_numbers", {"name": "BLOCK_PIXELS"}),
        ({"SENSITIVITY": "0"}, "bad_sensitivity", {}),
        ({"PRIORITY": "1"}, "priority_needs_multiclass", {}),
        ({"MODE": "multiclass", "PRIORITY": "water"}, "bad_priority", {"item": "water"}),
        ({"MODE": "multiclass", "THRESHOLD": 0.5}, "threshold_needs_binary", {}),
        ({"SOFT_SIGMA": 300}, "baseline_too_wide", {}),
        ({"BAND": 2}, "no_such_band", {"band": 2}),
        ({"LABEL_IGNORE": "0,1"}, "no_overlap", {}),
        ({"MODE": "multiclass", "IGNORE": "0,1", "LABEL_IGNORE": "0,1"}, "no_overlap", {}),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(arla, tmp_path, parameters, code, values):
    with refused(code, **values):
        arla(*noisy((8, 8)), **parameters, OUTPUT_LABEL=tmp_path / "out.tif")
    assert not (tmp_path / "out.tif").exists()


def test_codes_above_a_byte_survive_beside_the_agreement_raster(arla, tmp_path):
    label = np.repeat([[300, 700]], 8, axis=0).repeat(4, axis=1).astype(np.int16)
    outputs = {name: tmp_path / f"{name}.tif" for name in ("OUTPUT_LABEL", "OUTPUT_AGREEMENT")}
    arla(label, label, MODE="multiclass", BLOCK_PIXELS="2", **outputs)
    assert (read_raster(outputs["OUTPUT_LABEL"]) == label).all()
