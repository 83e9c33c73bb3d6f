"""A drawn sample and its form. Test modules import the fixtures that they use."""

import pytest

from .geodata import landscape, write_raster

MAPPED, TRUTH = landscape()


@pytest.fixture
def map_path(tmp_path):
    return write_raster(tmp_path / "map.tif", MAPPED)


@pytest.fixture
def legend(tmp_path):
    return written(tmp_path / "legend.csv", "code,name\n1,Water\n2,It's <b>\n3,Forêt\n10,Burnt\n")


@pytest.fixture
def sample(run, map_path, legend, tmp_path):
    run("drawsample", MAP=map_path, LEGEND=legend, SIZE=200, SEED=1, OUTPUT=tmp_path / "sample.gpkg")
    return tmp_path / "sample.gpkg"


@pytest.fixture
def make(run, tmp_path):
    """The form's path; the warnings of the last run are in `make.warnings`."""

    def make_form(sample, **parameters):
        parameters.setdefault("OUTPUT", tmp_path / "form.gpkg")
        if "INTERPRETERS" in parameters:
            parameters.setdefault("OUTPUT_FOLDER", tmp_path / "copies")
        finished = run("referenceform", SAMPLE=sample, **parameters)
        make_form.warnings = finished.warnings
        return finished.outputs["OUTPUT"]

    return make_form


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
