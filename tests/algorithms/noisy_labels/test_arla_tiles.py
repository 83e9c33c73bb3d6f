import numpy as np
import pytest
from osgeo import gdal, gdal_array

from support import plain_arla as plain
from support.geodata import read_layer, write_raster
from support.problems import refused, warned


@pytest.fixture
def folders(tmp_path):
    paths = {"PREDICTIONS": tmp_path / "predictions", "LABELS": tmp_path / "labels"}
    for path in paths.values():
        path.mkdir()
    return paths


def write_png(path, values):
    gdal.GetDriverByName("PNG").CreateCopy(str(path), gdal_array.OpenArray(np.uint8(values)))


def write_pair(folders, name, prediction, label):
    write_png(folders["PREDICTIONS"] / f"{name}_pred.png", prediction)
    write_raster(folders["LABELS"] / f"{name}_LabelHand.tif", np.int16(label))


def test_pooled_scores_means_and_events_equal_a_plain_loop(run, folders, tmp_path):
    random = np.random.default_rng(2)
    pairs = {
        f"{event}_{n}": (random.random((2, 19, 23)) < 0.3).astype(int) for event in "AB" for n in range(3)
    }
    pairs["B_2"][:] = 0
    pairs["A_1"][0], pairs["A_1"][1] = 1, 0
    pairs["A_0"][1, :5] = plain.INVALID
    for name, pair in pairs.items():
        write_pair(folders, name, *pair)
    outputs = {"OUTPUT_TILES": tmp_path / "tiles.gpkg", "OUTPUT_HTML": tmp_path / "report.html"}
    figures = run(
        "arlatiles", **folders, **outputs, SUBPATCHES="4", SENSITIVITY="30", LABEL_IGNORE=plain.INVALID
    ).json

    matrices = np.array(
        [plain.matrix(*(plain.aggregated(side, None, 4, 30) for side in pair)) for pair in pairs.values()]
    )
    (entry,) = figures["arla"]
    assert plain.cells(entry) == matrices.sum(axis=0).tolist()
    recalls = [matrix[1, 1] / matrix[:, 1].sum() for matrix in matrices if matrix[:, 1].any()]
    assert entry["tile_mean"]["recall"] == pytest.approx(np.mean(recalls))
    assert entry["undefined_tiles"]["recall"] == 2
    assert figures["events"]["B"]["shown"]["recall"] == pytest.approx(
        matrices[3:, 1, 1].sum() / matrices[3:, :, 1].sum()
    )
    assert figures["worst_tiles"][0] == "A_1"
    rows = read_layer(outputs["OUTPUT_TILES"])
    assert [row["tile"] for row in rows] == list(pairs)
    assert (rows[-1]["event"], rows[-1]["f1"], rows[-1]["tn"]) == ("B", None, 19 * 23)
    assert "Mean of tiles" in outputs["OUTPUT_HTML"].read_text()


def test_files_that_do_not_pair_or_open_are_listed(run, folders):
    tile = np.eye(4)
    for name in ("broken", "good", "twice", "other_size", "cut"):
        write_pair(folders, name, tile, tile)
    predictions, labels = folders.values()
    (labels / "broken_LabelHand.tif").write_text("no raster")
    cut = labels / "cut_LabelHand.tif"
    cut.write_bytes(cut.read_bytes()[:-20])
    write_png(predictions / "twice.png", tile)
    write_png(predictions / "other_size_pred.png", np.eye(5))
    write_png(predictions / "alone_pred.png", tile)
    for sidecar in ("good_pred.qml", "good_pred.png.aux.xml", "._good_pred.png", "notes.txt"):
        (predictions / sidecar).write_text("<PAMDataset/>")
    result = run("arlatiles", **folders)
    assert result.outputs["TILES"] == 1
    assert {entry["file"]: entry["reason"] for entry in result.json["skipped"]} == {
        "alone_pred.png": "no_label",
        **dict.fromkeys(("twice.png", "twice_pred.png", "twice_LabelHand.tif"), "ambiguous"),
        **dict.fromkeys(("broken_pred.png", "cut_pred.png", "other_size_pred.png"), "unreadable"),
    }
    assert result.json["bootstrap"] is None
    assert warned(result.warnings, "files_skipped")["count"] == 7


def test_one_folder_of_sen1floods11(run, real):
    folder = real / "sen1floods11"
    same = {"PREDICTIONS": folder, "LABELS": folder, "LABEL_IGNORE": "-1"}
    radar = run("arlatiles", **same, BAND=2, THRESHOLD=-25.13, THRESHOLD_DIRECTION="below").json
    assert plain.cells(radar["pixel"]) == [[186_672, 34_875], [5_338, 35_160]]
    assert run("arlatiles", **same, PREDICTION_SUFFIX="_QC", IGNORE="-1").json["pixel"]["tp"] == 68_179


def test_the_bootstrap_is_seeded_and_resamples_whole_units(run, folders):
    for event in range(10):
        for tile in range(6):
            write_pair(folders, f"e{event}_{tile}", np.full((4, 4), event % 2), np.ones((4, 4)))

    def recall(**parameters):
        figures = run("arlatiles", **folders, SUBPATCHES="2", BOOTSTRAP=4000, SEED=5, **parameters).json
        return list(figures["pixel"]["intervals"]["pooled"]["recall"].values())

    # The quantiles of binomial shares of 60 tiles and of 10 events.
    assert recall() == recall() == pytest.approx([22 / 60, 38 / 60], abs=0.02)
    assert recall(BOOTSTRAP_UNIT="events") == pytest.approx([0.2, 0.8])


def test_tiles_with_different_classes_and_cloud_masks(run, folders, tmp_path):
    write_pair(folders, "a", [[1, 2]], [[1, 1]])
    write_pair(folders, "b", [[7, 7]], [[7, 2]])
    (clouds := tmp_path / "clouds").mkdir()
    write_png(clouds / "a_cloud.png", [[0, 0]])
    write_png(clouds / "b_cloud.png", [[1, 0]])
    figures = run(
        "arlatiles", **folders, CLOUD_MASKS=clouds, MODE="multiclass", OUTPUT_HTML=tmp_path / "r.html"
    ).json
    assert figures["classes"] == ["1", "2", "7"]
    assert figures["pixel"]["matrix"] == [[1, 0, 0], [1, 0, 0], [0, 1, 0]]
    assert figures["pixel"]["tile_mean"]["accuracy"] == 0.25


def test_a_third_value_in_any_tile_and_other_faults_are_refused(run, folders):
    with refused("no_pairs"):
        run("arlatiles", **folders)
    write_pair(folders, "a", [[0, 1]], [[0, 1]])
    write_pair(folders, "b", [[0, 1]], [[-1, 1]])
    faults = [
        ({}, "label_values_unclear", {"values": [-1, 0]}),
        ({"BOOTSTRAP_UNIT": "events"}, "no_events", {}),
        ({"EVENT_PATTERN": "("}, "bad_event_pattern", {}),
        ({"BAND": 3}, "no_tile_scored", {"band": 3}),
    ]
    for parameters, code, values in faults:
        with refused(code, **values):
            run("arlatiles", **folders, **parameters)


def test_many_small_tiles_of_two_shapes_keep_their_own_counts(run, folders):
    random = np.random.default_rng(3)
    pairs = [random.integers(0, 2, (2, 512, 512 - tile % 2)) for tile in range(17)]
    for tile, pair in enumerate(pairs):
        write_pair(folders, f"{tile:02}", *pair)
    figures = run("arlatiles", **folders, BOOTSTRAP=0).json
    assert figures["soft"] is None
    assert [plain.cells(tile) for tile in figures["tiles"]] == [plain.matrix(*pair) for pair in pairs]
