import re

import numpy as np
import pytest

from mapassay.core.geodata.raster import Raster
from mapassay.core.geodata.source import RasterSource
from mapassay.core.geodata.windows import Tiling
from mapassay.core.survey.randomness import Stream
from support.geodata import read_layer, write_raster
from support.problems import refused, warned

NAMES = ("PREDICTIONS", "SECOND_PREDICTIONS", "LABELS")
SETTINGS = {"SUBPATCHES": "3", "SENSITIVITY": "30", "BOOTSTRAP": 200, "SEED": 4, "IGNORE": "9"}
SCORES = ("precision", "recall", "f1", "iou", "accuracy", "mcc")


def write_tiles(root, tiles):
    """`tiles` is by folder, tile, row and column."""
    for name, own in zip(NAMES, tiles):
        (root / name).mkdir(parents=True)
        for number, values in enumerate(own):
            write_raster(root / name / f"{number:02}.tif", np.uint8(values))
    return {name: root / name for name in NAMES}


def noisy_tiles(count=8, classes=2):
    random = np.random.default_rng(1)
    labels = random.integers(0, classes, (count, 12, 14))
    models = [
        np.where(random.random(labels.shape) < noise, (labels + 1) % classes, labels) for noise in (0.3, 0.1)
    ]
    return np.array([*models, labels])


@pytest.mark.parametrize(("mode", "classes"), [("binary", 2), ("multiclass", 3)])
@pytest.mark.parametrize("baselines", [True, False])
def test_two_models_equal_two_runs_on_the_shared_pixels(run, tmp_path, monkeypatch, mode, classes, baselines):
    if not baselines:
        monkeypatch.setattr("mapassay.core.noisy_labels.request.MOST_PIXELS_FOR_DEFAULT_BASELINES", 0)
    tiles = noisy_tiles(classes=classes)
    tiles[0, 0, :3], tiles[1, 1, 5:], tiles[1, 2] = 9, 9, 9
    if classes == 3:
        tiles[1, 3, 0, :2] = 5
    folders, report = write_tiles(tmp_path / "both", tiles), tmp_path / "report.html"
    both = run("arlatiles", **folders, **SETTINGS, MODE=mode, OUTPUT_HTML=report).json
    assert bool(both["soft"]) == baselines
    assert both["pixels"]["no_prediction"] == (3 + 7 + 12) * 14
    assert report.read_text().count("data:image/png") == 7 * 3

    tiles[:2, (tiles[:2] == 9).any(axis=0)] = 9
    masked = write_tiles(tmp_path / "masked", tiles)
    for name, figures in zip(NAMES, (both, both["second"])):
        alone = run(
            "arlatiles", PREDICTIONS=masked[name], LABELS=masked["LABELS"], **SETTINGS, MODE=mode
        ).json
        assert "second" not in alone
        for key in ("pixel", "arla", "buffer", "soft", "pixels", "worst_tiles"):
            assert figures[key] == alone[key]
    for score in SCORES:
        assert (
            both["difference"]["arla"][0][score] == both["second"]["arla"][0][score] - both["arla"][0][score]
        )


def test_the_intervals_equal_a_plain_paired_bootstrap(run, tmp_path):
    first, second, labels = tiles = noisy_tiles()
    outputs = {"OUTPUT": tmp_path / "scores.gpkg", "OUTPUT_HTML": tmp_path / "report.html"}
    difference = run("arlatiles", **write_tiles(tmp_path, tiles), **SETTINGS, **outputs).json["difference"]

    def gain(chosen):
        label = labels[chosen]
        before, after = (
            2 * (own[chosen] & label).sum() / (own[chosen].sum() + label.sum()) for own in (first, second)
        )
        return after - before

    stream = Stream(4, "tiles")
    samples = [stream.below(8, 8) for _ in range(200)]
    replicates = {
        "pooled": sorted(map(gain, samples)),
        "tile_mean": sorted(np.mean([gain(tile) for tile in sample]) for sample in samples),
    }
    # For 8 tiles, t = 2.365 and each tail is Phi(-2.365 * sqrt(8 / 7)) = 0.57%: one of 200 replicates.
    for kind, values in replicates.items():
        assert list(difference["pixel"]["intervals"][kind]["f1"].values()) == pytest.approx(
            [values[1], values[-2]]
        )
    row = read_layer(outputs["OUTPUT"])[0]
    assert row["f1_diff"] == pytest.approx(gain(np.arange(8)))
    assert row["f1_dlow"] == pytest.approx(replicates["pooled"][1])
    assert re.search("F1: <strong>the second model is better", outputs["OUTPUT_HTML"].read_text())


def test_a_model_does_not_differ_from_itself(run, tmp_path):
    folders, report = write_tiles(tmp_path, noisy_tiles()), tmp_path / "report.html"
    folders["SECOND_PREDICTIONS"] = folders["PREDICTIONS"]
    difference = run("arlatiles", **folders, SUBPATCHES="3", SENSITIVITY="50", OUTPUT_HTML=report).json[
        "difference"
    ]
    for entry in (difference["pixel"], difference["soft"], *difference["arla"]):
        for score in SCORES:
            assert entry[score] == entry["tile_mean"][score] == 0
            assert entry["intervals"]["pooled"][score] == {"lower": 0, "upper": 0}
    assert report.read_text().count("neither model") == len(SCORES)


def test_a_tile_that_one_model_lacks_is_left_out_for_both(run, tmp_path):
    folders = write_tiles(tmp_path, noisy_tiles(4))
    (folders["SECOND_PREDICTIONS"] / "00.tif").unlink()
    (folders["SECOND_PREDICTIONS"] / "01.tif").write_text("no raster")
    (folders["PREDICTIONS"] / "02.tif").unlink()
    result = run("arlatiles", **folders, OUTPUT_HTML=tmp_path / "report.html")
    figures = result.json
    assert [tile["tile"] for tile in figures["tiles"] + figures["second"]["tiles"]] == ["03", "03"]
    assert {entry["reason"] for entry in figures["skipped"]} == {
        "no_second_prediction",
        "unreadable",
        "no_prediction",
    }
    assert warned(result.warnings, "files_skipped")["count"] == 5
    assert figures["difference"]["pixel"]["intervals"] is None


def test_faults_of_the_second_model_are_reported(run, tmp_path):
    tiles = noisy_tiles(2)
    tiles[1] *= 255
    folders = write_tiles(tmp_path, tiles)
    with refused("no_second_pairs"):
        run("arlatiles", **folders, SECOND_SUFFIX="_unet")
    with refused("prediction_values_unclear", values=[0, 255]):
        run("arlatiles", **folders)
    assert warned(run("arlatiles", **folders, NEGATIVE="0,255").warnings, "uniform_prediction")["problem"]


def test_two_models_on_tiles_of_several_windows(run, tmp_path):
    random = np.random.default_rng(2)
    labels = random.integers(0, 2, (2, 40, 45)).repeat(30, 1).repeat(30, 2)
    tiles = np.uint8([*(labels ^ (random.random(labels.shape) < noise) for noise in (0.3, 0.1)), labels])
    tiles[0, 0, 500:1100, :70], tiles[1, 1, 1000:, 400:] = 9, 9
    folders, report = write_tiles(tmp_path / "both", tiles), tmp_path / "report.html"
    assert len(Tiling.of(Raster.open(RasterSource(str(folders["LABELS"] / "00.tif")))).windows()) > 1
    both = run("arlatiles", **folders, **SETTINGS, OUTPUT_HTML=report).json
    shared = (tiles[:2] != 9).all(axis=0)
    tiles[:2, ~shared] = 9
    masked = write_tiles(tmp_path / "masked", tiles)
    for name, own, figures in zip(NAMES, tiles, (both, both["second"])):
        assert figures["pixel"]["accuracy"] == pytest.approx((own == labels)[shared].mean(), rel=1e-12)
        alone = run("arlatiles", PREDICTIONS=masked[name], LABELS=masked["LABELS"], **SETTINGS).json
        for key in ("pixel", "arla", "buffer", "soft", "pixels"):
            assert figures[key] == alone[key]
