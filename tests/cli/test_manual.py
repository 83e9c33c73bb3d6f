"""The manual's commands, run as they stand on the demo's landscape."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from mapassay.resources.demo import landscape
from support import history
from support.geodata import label_from

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("tests/benchmarks/*/RESULTS.md")]


@pytest.fixture(scope="module")
def land():
    return landscape.generate(1)


@pytest.fixture
def follow(land, tmp_path):
    """Runs a page's commands in order. Where it says to label a file, the truth stands in for the reader."""
    landscape.write_raster(tmp_path / "map.tif", land.mapped)
    landscape.write_raster(tmp_path / "truth.tif", land.truth)
    (tmp_path / "legend.csv").write_text(
        "code,name,color\n" + "\n".join(",".join(map(str, row)) for row in landscape.LEGEND)
    )

    def label_classes(path):
        label_from(path, land.truth, landscape.GEOTRANSFORM)

    def follow_page(name, label=label_classes):
        script = "".join(re.findall(r"```sh\n(.*?)```", (ROOT / name).read_text(encoding="utf-8"), re.DOTALL))
        for line in script.replace("\\\n", "").splitlines():
            if line.startswith("# Label"):
                label(tmp_path / line.split()[-1].rstrip("."))
            elif line.startswith("qgis_process"):
                words = shlex.split(line)
                if words[2] == "mapassay:estimate" and "OUTPUT_JSON" not in line:
                    words.append("OUTPUT_JSON=figures.json")
                process = subprocess.run(
                    words, cwd=tmp_path, capture_output=True, check=False, text=True, timeout=120
                )
                assert process.returncode == 0, f"{line}\n{process.stderr}"
        return tmp_path

    return follow_page


def deforestation(path):
    return json.loads(path.read_text(encoding="utf-8"))["area_ha"]["3"]


def test_the_tutorial(follow, land):
    folder, text = follow("docs/tutorial.md"), (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    mapped, true = ((classes == 3).sum() * 0.09 for classes in (land.mapped, land.truth))
    assert f"{mapped:,.0f} ha" in text
    assert f"{true:,.0f} ha" in text
    area = deforestation(folder / "figures.json")
    assert area["lower"] < true < area["upper"]


def test_the_national_job_finds_that_the_loss_fell(follow, tmp_path):
    truth, mapped = history.generate()
    history.write_maps(tmp_path, mapped)
    follow("docs/national.md", lambda path: history.label_dates(path, truth, cloudy=20))
    found = json.loads((tmp_path / "change.json").read_text(encoding="utf-8"))
    fall, contrast = truth.annual_loss(2015, 2020) - truth.annual_loss(2010, 2015), found["contrast"]
    assert contrast["lower"] < fall < contrast["upper"] < 0
    assert list(found["maps"]["dates"]) == ["2010", "2020"]


@pytest.mark.parametrize(
    ("page", "report"),
    [
        ("README.md", "report.html"),
        ("docs/design.md", "report.html"),
        ("docs/planning.md", "plan.html"),
        ("docs/segmentation.md", "arla.html"),
    ],
)
def test_other_pages(follow, page, report):
    assert (follow(page) / report).stat().st_size


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
