import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal

DEFORESTATION = "3"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("demo")


@pytest.fixture(scope="module")
def printed(folder):
    process = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "mapassay.resources.demo", "--output", str(folder)],
        capture_output=True,
        check=False,
        encoding="utf-8",
        timeout=600,
    )
    assert process.returncode == 0, process.stderr
    return process.stdout


def figures(path):
    return json.loads(path.read_text(encoding="utf-8"))


def counted_hectares(path):
    """On the grid, which this near to UTM's central meridian is within 0.1% of the ground."""
    codes, pixels = np.unique(gdal.Open(str(path)).ReadAsArray(), return_counts=True)
    return {str(code): count * 0.09 for code, count in zip(codes.tolist(), pixels.tolist())}


def deforestation_rows(printed):
    rows = [line for line in printed.splitlines() if line.strip().startswith("Deforestation")]
    return [[int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", row)] for row in rows]


def test_the_sample_recovers_the_deforestation_that_the_map_missed(folder, printed):
    mapped, estimate, lower, upper, true = deforestation_rows(printed)[0]
    assert mapped == pytest.approx(counted_hectares(folder / "landscape/map.tif")[DEFORESTATION], rel=2e-3)
    assert true == pytest.approx(counted_hectares(folder / "landscape/truth.tif")[DEFORESTATION], rel=2e-3)
    assert mapped < lower < estimate < upper
    assert abs(estimate - true) < abs(mapped - true) / 2


@pytest.mark.usefixtures("printed")
def test_every_class_is_estimated_near_its_true_area(folder):
    estimated = figures(folder / "landscape/estimate.json")["area_ha"]
    true = counted_hectares(folder / "landscape/truth.tif")
    assert estimated.keys() == true.keys()
    for code, area in estimated.items():
        # Twice the interval's reach, since one of five 95% intervals may well miss.
        assert abs(area["estimate"] - true[code]) < area["upper"] - area["lower"], code


def test_the_published_example_is_reproduced(folder, printed, known_answers):
    assert deforestation_rows(printed)[1] == [18_000, 21_158, 6_158, 21_158, 6_158]
    expected = figures(known_answers / "olofsson2014/expected.json")["no_fpc"]["area_ha"]
    estimated = figures(folder / "olofsson2014/estimate.json")["area_ha"]
    for key in ("estimate", "se"):
        assert sorted(area[key] for area in estimated.values()) == pytest.approx(
            sorted(area[key] for area in expected.values()), rel=1e-9
        )


def test_it_says_where_the_reports_are(printed):
    reports = [Path(line.strip()) for line in printed.splitlines() if line.endswith(".html")]
    assert len(reports) == 4
    for report in reports:
        assert "Deforestation" in report.read_text(encoding="utf-8")
