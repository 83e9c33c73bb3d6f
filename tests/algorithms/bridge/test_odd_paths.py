"""Characters that mean something in a URL are plain characters in a path."""

import shutil

import pytest
from qgis.core import QgsVectorLayer

from support.forms import assert_is_blind_form
from support.geodata import box, label_from, landscape, read_layer, write_layer, write_raster
from support.problems import codes, mentioning, refused

MAPPED, _ = landscape()
IN_A_URL = ["what?a=1", "no#1", "100%"]
ESCAPED = ["my%20maps", "caf%C3%A9 & co"]


@pytest.fixture(params=["folder", "file"])
def odd(request, tmp_path, name):
    """Makes paths that have the name in their folder or in their file name."""
    folder, stem = (tmp_path / name, "a") if request.param == "folder" else (tmp_path, name)
    folder.mkdir(exist_ok=True)
    return lambda ending: folder / f"{stem}{ending}"


@pytest.mark.parametrize("name", IN_A_URL + ESCAPED)
def test_outputs_keep_their_style_their_neighbours_and_their_labels(run, odd, tmp_path, name):
    map_path = write_raster(odd(".tif"), MAPPED)
    path = write_layer(odd(".gpkg"), [box(0, 0, 5, 5)], layer_name="parks")
    for size in (200, 160):
        drawn = run("drawsample", MAP=map_path, SIZE=size, OUTPUT=f"{path}|layername=sample")
    assert ("escaped_path" in codes(drawn.warnings)) == (name in ESCAPED)
    layer = QgsVectorLayer(f"{shutil.copy(path, tmp_path / 'renamed.gpkg')}|layername=sample")
    assert (layer.featureCount(), len(layer.renderer().categories())) == (160, 3)
    assert len(read_layer(path, "parks")) == 1
    run("referenceform", SAMPLE=layer, MAP=map_path, OUTPUT=odd("_form.gpkg"))
    assert_is_blind_form(shutil.copy(odd("_form.gpkg"), tmp_path / "renamed_form.gpkg"))
    del layer  # a layer that outlives QGIS crashes Python as it ends
    with refused("holds_labels", count=160):
        run("drawsample", MAP=map_path, OUTPUT=label_from(odd("_form.gpkg"), MAPPED))


@pytest.mark.parametrize("name", IN_A_URL + ESCAPED)
def test_inputs(run, odd, name):
    map_path, sample = write_raster(odd(".tif"), MAPPED), odd(".gpkg")
    run("drawsample", MAP=map_path, SIZE=160, OUTPUT=sample)
    run("mergelabels", LABELS=[label_from(sample, MAPPED)], SAMPLE=sample, OUTPUT=odd("_merged.gpkg"))
    found = run("estimate", SAMPLE=odd("_merged.gpkg"), MAP=map_path).outputs
    assert (found["UNITS"], found["OVERALL_ACCURACY"]) == (160, 1)


def test_a_damaged_input_is_named_as_the_input(run, tmp_path):
    (tmp_path / "a%20b.gpkg").write_bytes(b"junk" * 2000)
    with refused("damaged_layer", name="a%20b", cause=mentioning("not a database")):
        run("classareas", MAP=write_raster(tmp_path / "map.tif", MAPPED), MASK=tmp_path / "a%20b.gpkg")
