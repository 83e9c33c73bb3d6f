"""The functions of `mapassay.core`, and the code that docs/python.md shows."""

import csv

import numpy as np
import pytest
from distributed import LocalCluster

from mapassay import core
from support.documents import python_blocks
from support.geodata import cell_of, landscape, write_raster
from support.problems import having, refused

SMALL = {"mapped": [1, 1, 1, 2, 2, 2], "reference": [1, 1, 2, 2, 2, 1], "area_ha": {1: 90, 2: 30}}


def test_the_documented_code_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    mapped, truth = landscape()
    write_raster(tmp_path / "map.tif", mapped)
    write_raster(tmp_path / "reference.tif", truth)
    from_lists, drawing, estimating, change, on_cluster = python_blocks("python.md")
    names = {}
    exec(from_lists + drawing, names)  # noqa: S102
    assert capsys.readouterr().out.startswith("21,158 +- 6,158 ha\n")

    sample = names["sample"]
    cells = tuple(np.array(list(map(cell_of, sample.x, sample.y))).T)
    names["labels"] = truth[cells]
    exec(estimating, names)  # noqa: S102
    right = [
        np.mean(truth[cells][mapped[cells] == code] == code) * np.mean(mapped == code) for code in (1, 2, 3)
    ]
    assert names["result"].assessment.overall_accuracy.estimate == pytest.approx(sum(right))
    assert "Crops" in (tmp_path / "report.html").read_text(encoding="utf-8")

    exec(change, names)  # noqa: S102
    # Of the 600 ha, 2 units in 3 are lost in the first five years and 1 in the next five.
    assert names["change"].contrast.estimate == pytest.approx(200 / 5 - 400 / 5)

    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(
        n_workers=1, threads_per_worker=2, processes=False, protocol="tcp://", **local
    ) as cluster:
        names["scheduler_address"] = cluster.scheduler_address
        exec(on_cluster, names)  # noqa: S102
        assert cluster.scheduler.n_tasks
    assert list(names["areas"].pixels.values()) == np.bincount(mapped.ravel())[1:].tolist()
    assert names["compared"].assessment.overall_accuracy.estimate == pytest.approx(np.mean(mapped == truth))
    assert names["same_sample"].x.tolist() == sample.x.tolist()
    assert all("</html>" in core.report_html(result) for result in (names["areas"], sample))


def test_two_maps_are_compared_where_neither_is_ignored(tmp_path):
    mapped, truth = landscape()
    paths = write_raster(tmp_path / "map.tif", mapped), write_raster(tmp_path / "truth.tif", truth)
    result = core.compare_maps(*paths, ignore=[3])
    assert result.assessment.counts.tolist() == [
        [np.sum((mapped == row) & (truth == column)) for column in (1, 2)] for row in (1, 2)
    ]
    assert "</html>" in core.report_html(result)


def test_strata_that_are_not_the_classes_give_the_figures_of_stehman_2014(known_answers):
    units, strata = (
        list(csv.DictReader((known_answers / "stehman2014" / name).read_text().splitlines()))
        for name in ("sample.csv", "strata.csv")
    )
    assessment = core.estimate(
        mapped=[unit["map"] for unit in units],
        reference=[unit["reference"] for unit in units],
        strata=[unit["stratum"] for unit in units],
        area_ha={stratum["stratum"]: float(stratum["pixels"]) for stratum in strata},
    ).assessment
    assert assessment.overall_accuracy.estimate == pytest.approx(0.63)
    assert assessment.area_proportion["A"].estimate == pytest.approx(0.35)


@pytest.mark.parametrize(
    "reference",
    [
        [1, 1, None, 2, 2, 1],
        np.array([1, 1, np.nan, 2, 2, 1], np.float32),
        np.ma.masked_equal([1, 1, 9, 2, 2, 1], 9),
    ],
)
def test_a_missing_label_is_counted(reference):
    result = core.estimate(**{**SMALL, "reference": reference})
    assert result.excluded == {"unlabelled": 1}
    assert result.assessment.area_ha["1"].estimate == pytest.approx(90 + 30 / 3)


@pytest.mark.parametrize(
    ("change", "code", "values"),
    [
        ({"reference": [1, 2]}, "unequal_lists", {}),
        ({"area_ha": {1: 90}}, "strata_without_size", {"unknown": [having(label="2", count=3)]}),
        ({"area_ha": {1: 90, 2: -1}}, "size_needed", {}),
        ({"area_ha": {1: 90, 2: 30, 3: 5}}, "empty_strata", {"strata": [having(name="3")]}),
        ({"confidence": 0.95}, "impossible_confidence", {"level": pytest.approx(0.95)}),
    ],
)
def test_bad_input_is_refused(change, code, values):
    with refused(code, **values):
        core.estimate(**{**SMALL, **change})
