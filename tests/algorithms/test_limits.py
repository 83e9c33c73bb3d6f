"""Each limit is in the docs, and input just past it is refused before much memory is taken."""

import re
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from mapassay.core import limits
from support.geodata import write_raster
from support.jobs import DEGREES, job, write_scene

MOST_MEGABYTES = 40
ROW_IN_DOCS = {
    "MAX_CLASSES": "Classes or strata",
    "MAX_UNITS": "Units or table rows",
    "MAX_SUBREGIONS": "Subregions",
    "MAX_SUBREGION_CELLS": "Subregions",
    "MAX_REPLICATES": "replicates",
    "MAX_INTERPRETERS": "Interpreters",
    "MAX_LABEL_FILES": "label files",
    "MAX_DISTANCE_PIXELS": "distance",
    "MAX_RINGS": "rings",
    "MAX_BREAKS": "breaks",
    "MAX_ARLA_CLASSES": "`arla`",
    "MAX_SITES": "sites",
    "MAX_BINS": "bins",
}


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.startswith("MAX_")])
def test_the_docs_state_it(name):
    page = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    row = next(line for line in page.split("## Limits")[1].splitlines() if ROW_IN_DOCS[name] in line)
    assert f"{getattr(limits, name):,}" in re.findall(r"\d+(?:,\d+)*", row)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return write_scene(tmp_path_factory.mktemp("scene"))


@pytest.fixture
def refused(run):
    def check(algorithm, complaint, **parameters):
        def attempt():
            with pytest.raises(QgsProcessingException, match=complaint):
                run(algorithm, **parameters)

        attempt()  # loads the modules, which are not to be counted
        tracemalloc.start()
        try:
            attempt()
            assert tracemalloc.get_traced_memory()[1] < MOST_MEGABYTES * 1e6
        finally:
            tracemalloc.stop()

    return check


def listed(values):
    return ",".join(map(str, values))


def table(path, header, rows):
    path.write_text("\n".join([header, *map(listed, rows)]))
    return path


@pytest.mark.parametrize(
    ("algorithm", "parameters", "complaint"),
    [
        ("estimate", {"BOOTSTRAP": 20_001}, "BOOTSTRAP"),
        ("arlatiles", {"BOOTSTRAP": 20_001}, "BOOTSTRAP"),
        ("reviewsites", {"COUNT": 10_001}, "COUNT"),
        ("calibration", {"BINS": 101}, "BINS"),
        ("buildstrata", {"BUFFER_CLASSES": "1", "BUFFER_PIXELS": "101"}, "100"),
        ("buildstrata", {"BUFFER_CLASSES": "1", "BUFFER_PIXELS": listed(range(1, 12))}, "10"),
        ("buildstrata", {"BREAKS": listed(range(50, 71))}, "20"),
        ("referenceform", {"INTERPRETERS": listed(range(201)), "OUTPUT_FOLDER": "TEMPORARY_OUTPUT"}, "200"),
    ],
)
def test_a_setting_too_high(refused, files, algorithm, parameters, complaint):
    refused(algorithm, complaint, **job(algorithm, files, **parameters))


def test_a_unit_too_many(refused, tmp_path):
    strata = table(tmp_path / "strata.csv", "stratum,pixels", [(1, 10**8), (2, 10**8)])
    refused("plansample", "2,000,000", STRATA_TABLE=strata, TARGET="fixed_size", SIZE=2_000_001)
    map_path = write_raster(tmp_path / "map.tif", np.ones((1500, 1500), np.uint8))
    refused("drawsample", "2,000,000", MAP=map_path, SIZE=2_000_001)


def test_a_class_or_stratum_too_many_in_a_table(refused, tmp_path):
    rows = [(code, code) for code in range(1, 2502)]
    refused("plansample", "2,500", STRATA_TABLE=table(tmp_path / "a.csv", "stratum,pixels", rows))
    refused("estimate", "2,500", SAMPLE=table(tmp_path / "b.csv", "map,reference", rows), DESIGN="simple")
    refused("mergelabels", "2,500", LABELS=[table(tmp_path / "c.csv", "unit_id,reference", rows)])


def test_a_band_too_many(refused, tmp_path):
    path = write_raster(tmp_path / "stack.tif", np.ones((2501, 2, 2), np.uint8))
    refused("maxprobability", "2,500", PROBABILITIES=path)


@pytest.mark.parametrize(("subregions", "classes", "limit"), [(1001, 2, "1,000"), (501, 200, "500")])
def test_a_subregion_too_many(refused, tmp_path, subregions, classes, limit):
    rows = [(unit % classes, unit % classes, unit) for unit in range(subregions)]
    sample = table(tmp_path / "a.csv", "map,reference,region", rows)
    refused("estimate", f"limit is {limit}", SAMPLE=sample, DESIGN="simple", DOMAIN_FIELD="region")


def test_a_label_file_too_many_is_refused_before_any_is_read(refused, tmp_path):
    paths = [tmp_path / f"{number}.csv" for number in range(501)]
    for path in paths:
        path.touch()
    refused("mergelabels", "500 files", LABELS=paths)


def test_a_class_too_many_for_arla(refused, tmp_path):
    path = write_raster(tmp_path / "a.tif", np.arange(400).reshape(20, 20) % 101, DEGREES, "EPSG:4326")
    refused("arla", "100", PREDICTION=path, LABEL=path, MODE="multiclass")
