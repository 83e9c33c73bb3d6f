"""A map, a labelled sample from it, and the report on that sample."""

import html
import re

import pytest

from support.dated_map import LEGEND, MAPPED, TRUTH
from support.form_fixtures import written
from support.geodata import label_from, write_raster


@pytest.fixture
def inputs(tmp_path):
    return {"MAP": write_raster(tmp_path / "map.tif", MAPPED), "LEGEND": written(tmp_path / "l.csv", LEGEND)}


@pytest.fixture
def report(run, tmp_path):
    def page(sample, algorithm="estimate", **parameters):
        run(algorithm, SAMPLE=sample, OUTPUT_HTML=tmp_path / "page.html", **parameters)
        return (tmp_path / "page.html").read_text(encoding="utf-8").replace("\u00a0", " ")

    return page


@pytest.fixture
def methods(report):
    def paragraph(*arguments, **parameters):
        found = re.search('class="methods">(.*?)</p>', report(*arguments, **parameters), re.DOTALL)
        return html.unescape(re.sub("<.*?>", "", found[1]))

    return paragraph


@pytest.fixture
def drawn(run, tmp_path):
    def labelled(strata, name="sample.gpkg", **parameters):
        run("drawsample", MAP=strata, OUTPUT=tmp_path / name, **{"SEED": 1, **parameters})
        return label_from(tmp_path / name, TRUTH)

    return labelled
