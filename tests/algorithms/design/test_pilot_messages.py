"""What is said about a pilot names only parameters that planning has."""

import re

import pytest
from qgis.core import QgsProcessingException

from support.geodata import run_sql
from support.input_files import UNITS, Files
from support.problems import having, warned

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
    "no_locations": lambda run, f: {"PILOT": table(f, "reference", [1]), "MAP": f.map},
    "units_off_map": lambda run, f: {"PILOT": table(f, "x y reference", [900, 900, 1]), "MAP": f.map},
    "no map column": lambda run, f: {"PILOT": f.points()},
    "no stratum column": lambda run, f: {"PILOT": f.points(), "STRATA_TABLE": sizes(f, 5, 4)},
    "strata_total_unlike_map": lambda run, f: {
        "PILOT": f.points(),
        "MAP": f.map,
        "STRATA_TABLE": sizes(f, 500, 400),
    },
    "strata_unlike_map": lambda run, f: {
        "PILOT": f.points(),
        "MAP": f.map,
        "STRATA_TABLE": sizes(f, 1, 8),
    },
    "strata_without_size": lambda run, f: {
        "PILOT": table(f, "stratum reference", [3, 1]),
        "STRATA_TABLE": sizes(f, 5, 4),
    },
    "no_map": lambda run, f: {
        "PILOT": table(f, "stratum reference", [1, 1], [1, 2], [2, 2], [2, 2]),
        "STRATA_TABLE": sizes(f, 5, 4),
    },
    "shares_need_target": lambda run, f: {"PILOT": f.points(reference=[0.5] * 8), "MAP": f.map},
    "too_many_classes": lambda run, f: {
        "PILOT": table(f, "stratum map reference", *([1, 1, code] for code in range(2600))),
        "ACCEPT": "new_classes",
        "STRATA_TABLE": sizes(f, 5),
    },
    "ambiguous_group_code": lambda run, f: {
        "PILOT": f.points(),
        "MAP": f.map,
        "LEGEND": f.text([["code", "group"], [1, 2], [2, 1]]),
    },
    "empty_strata": lambda run, f: {"PILOT": drawn(run, f, "reference = nullif(stratum, 2)")},
    "empty_design_fields": lambda run, f: {"PILOT": drawn(run, f, "st_pixels = NULL, st_area_ha = NULL")},
    "own_design_used": lambda run, f: {
        "PILOT": drawn(run, f, "reference = stratum"),
        "STRATA_TABLE": sizes(f, 5, 4),
    },
}
# A case is named after its code, unless it is here.
EXPECTED = {
    "no map column": ("missing_column", {"name": "map"}),
    "no stratum column": ("missing_column", {"name": "stratum"}),
    "too_many_classes": ("too_many_classes", {"limit": 2500}),
}


@pytest.mark.parametrize("cause", CASES)
def test_the_remedy_is_one_that_planning_has(run, provider, tmp_path, cause):
    try:
        said = run("plansample", TARGET_SE=0.2, **CASES[cause](run, Files(tmp_path))).warnings
    except QgsProcessingException as error:
        said = [str(error)]
    code, values = EXPECTED.get(cause, (cause, {}))
    assert warned(said, code) == having(**values)
    named = set(re.findall(r"\b[A-Z][A-Z_]{2,}\b", " ".join(said))) - {"CRS"}
    assert code != "empty_strata" or "PILOT" in named
    assert named <= {
        parameter.name() for parameter in provider.algorithm("plansample").parameterDefinitions()
    }
