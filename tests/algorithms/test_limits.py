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
from support.problems import refused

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
    "MAX_QUESTIONS": "questions",
    **dict.fromkeys(["MAX_DATES", "MAX_TRANSITIONS"], "`estimatechange`"),
    **dict.fromkeys(["MAX_IMAGE_DATES", "MAX_IMAGE_BANDS", "MAX_SERIES_ROWS"], "[imagery]"),
    **dict.fromkeys(["MAX_CHIP_PIXELS", "MAX_CHIP_VALUES_A_UNIT", "MAX_CHIP_VALUES"], "chips"),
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
def refused_early(run):
    def check(algorithm, code, values, **parameters):
        def attempt():
            with refused(code, **values):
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
    ("algorithm", "name", "limit"),
    [
        ("estimate", "BOOTSTRAP", 20_000),
        ("arlatiles", "BOOTSTRAP", 20_000),
        ("reviewsites", "COUNT", 10_000),
        ("calibration", "BINS", 100),
    ],
)
def test_a_number_too_high_is_refused_by_qgis(run, provider, files, algorithm, name, limit):
    assert provider.algorithm(algorithm).parameterDefinition(name).maximum() == limit
    with pytest.raises(QgsProcessingException, match=name):
        run(algorithm, **job(algorithm, files, **{name: limit + 1}))


@pytest.mark.parametrize(
    ("algorithm", "parameters", "code", "values"),
    [
        ("buildstrata", {"BUFFER_CLASSES": "1", "BUFFER_PIXELS": "101"}, "bad_distance", {"limit": 100}),
        (
            "buildstrata",
            {"BUFFER_CLASSES": "1", "BUFFER_PIXELS": listed(range(1, 12))},
            "bad_distance",
            {"rings": 10},
        ),
        ("buildstrata", {"BREAKS": listed(range(50, 71))}, "bad_breaks", {"limit": 20}),
        (
            "referenceform",
            {"INTERPRETERS": listed(range(201)), "OUTPUT_FOLDER": "TEMPORARY_OUTPUT"},
            "too_many_interpreters",
            {"limit": 200},
        ),
    ],
)
def test_a_setting_too_high(refused_early, files, algorithm, parameters, code, values):
    refused_early(algorithm, code, values, **job(algorithm, files, **parameters))


def test_a_unit_too_many(refused_early, tmp_path):
    strata = table(tmp_path / "strata.csv", "stratum,pixels", [(1, 10**8), (2, 10**8)])
    refused_early(
        "plansample",
        "plan_too_large",
        {"limit": 2_000_000},
        STRATA_TABLE=strata,
        TARGET="fixed_size",
        SIZE=2_000_001,
    )
    map_path = write_raster(tmp_path / "map.tif", np.ones((1500, 1500), np.uint8))
    refused_early("drawsample", "too_many_units", {"limit": 2_000_000}, MAP=map_path, SIZE=2_000_001)


def test_a_class_or_stratum_too_many_in_a_table(refused_early, tmp_path):
    rows = [(code, code) for code in range(1, 2502)]
    refused_early(
        "plansample",
        "too_many_strata",
        {"limit": 2500},
        STRATA_TABLE=table(tmp_path / "a.csv", "stratum,pixels", rows),
    )
    refused_early(
        "estimate",
        "too_many_classes",
        {"limit": 2500},
        SAMPLE=table(tmp_path / "b.csv", "map,reference", rows),
        DESIGN="simple",
    )
    refused_early(
        "mergelabels",
        "too_many_classes",
        {"limit": 2500},
        LABELS=[table(tmp_path / "c.csv", "unit_id,reference", rows)],
    )


def test_a_band_too_many(refused_early, tmp_path):
    path = write_raster(tmp_path / "stack.tif", np.ones((2501, 2, 2), np.uint8))
    refused_early("maxprobability", "too_many_bands", {"limit": 2500}, PROBABILITIES=path)


@pytest.mark.parametrize(("subregions", "classes", "limit"), [(1001, 2, 1000), (501, 200, 500)])
def test_a_subregion_too_many(refused_early, tmp_path, subregions, classes, limit):
    rows = [(unit % classes, unit % classes, unit) for unit in range(subregions)]
    sample = table(tmp_path / "a.csv", "map,reference,region", rows)
    refused_early(
        "estimate",
        "too_many_subregions",
        {"count": subregions, "limit": limit},
        SAMPLE=sample,
        DESIGN="simple",
        DOMAIN_FIELD="region",
    )


def test_a_label_file_too_many_is_refused_before_any_is_read(refused_early, tmp_path):
    paths = [tmp_path / f"{number}.csv" for number in range(501)]
    for path in paths:
        path.touch()
    refused_early("mergelabels", "merge_too_large", {"files": 500}, LABELS=paths)


def test_a_class_too_many_for_arla(refused_early, tmp_path):
    path = write_raster(tmp_path / "a.tif", np.arange(400).reshape(20, 20) % 101, DEGREES, "EPSG:4326")
    refused_early(
        "arla", "continuous_prediction", {"most": 100}, PREDICTION=path, LABEL=path, MODE="multiclass"
    )
