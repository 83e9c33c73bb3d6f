"""What is said about a pilot names only parameters that planning has."""

import re

import pytest
from qgis.core import QgsProcessingException

from support.geodata import run_sql
from support.input_files import UNITS, Files

LABELS = [label for *_, label in UNITS]


def drawn(run, files, change):
    path = files.folder / "drawn.gpkg"
    run("drawsample", MAP=files.map, SIZE=10, OUTPUT=path)
    run_sql(path, f"UPDATE drawn SET {change}")
    return path


def sizes(files, *areas):
    return files.text([["stratum", "area_ha"], *enumerate(areas, start=1)], "strata.csv")


def table(files, header, *rows):
    return files.text([header.split(), *rows], "pilot.csv")


CASES = {
    "no locations": lambda run, f: {"PILOT": table(f, "reference", [1]), "MAP": f.map},
    "No unit of .* lies on": lambda run, f: {"PILOT": table(f, "x y reference", [900, 900, 1]), "MAP": f.map},
    "no column 'map'": lambda run, f: {"PILOT": f.points()},
    "no column 'stratum'": lambda run, f: {"PILOT": f.points(), "STRATA_TABLE": sizes(f, 5, 4)},
    "add up to": lambda run, f: {"PILOT": f.points(), "MAP": f.map, "STRATA_TABLE": sizes(f, 500, 400)},
    "not those of the map": lambda run, f: {
        "PILOT": f.points(),
        "MAP": f.map,
        "STRATA_TABLE": sizes(f, 1, 8),
    },
    "shows strata": lambda run, f: {"PILOT": f.points(reference=LABELS, stratum=[1, 2] * 4), "MAP": f.map},
    "have no size": lambda run, f: {
        "PILOT": table(f, "stratum reference", [3, 1]),
        "STRATA_TABLE": sizes(f, 5, 4),
    },
    "no column called map": lambda run, f: {
        "PILOT": table(f, "stratum reference", [1, 1], [1, 2], [2, 2], [2, 2]),
        "STRATA_TABLE": sizes(f, 5, 4),
    },
    "holds shares": lambda run, f: {"PILOT": f.points(reference=[0.5] * 8), "MAP": f.map},
    "more than 2,500 classes": lambda run, f: {
        "PILOT": table(f, "stratum map reference", *([1, 1, code] for code in range(2600))),
        "STRATA_TABLE": sizes(f, 5),
    },
    "is both a code": lambda run, f: {
        "PILOT": f.points(),
        "MAP": f.map,
        "LEGEND": f.text([["code", "group"], [1, 2], [2, 1]]),
    },
    "no labelled unit.*PILOT": lambda run, f: {"PILOT": drawn(run, f, "reference = nullif(stratum, 2)")},
    "fields .* are empty": lambda run, f: {"PILOT": drawn(run, f, "st_pixels = NULL, st_area_ha = NULL")},
    "its own design": lambda run, f: {
        "PILOT": drawn(run, f, "reference = stratum"),
        "STRATA_TABLE": sizes(f, 5, 4),
    },
}


@pytest.mark.parametrize("cause", CASES)
def test_the_remedy_is_one_that_planning_has(run, provider, tmp_path, cause):
    try:
        said = " ".join(run("plansample", TARGET_SE=0.2, **CASES[cause](run, Files(tmp_path))).warnings)
    except QgsProcessingException as error:
        said = str(error)
    assert re.search(cause, said)
    named = set(re.findall(r"\b[A-Z][A-Z_]{2,}\b", said)) - {"CRS"}
    assert named <= {
        parameter.name() for parameter in provider.algorithm("plansample").parameterDefinitions()
    }
