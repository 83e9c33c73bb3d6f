import sqlite3

import numpy as np
import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRasterLayer,
    QgsRasterRange,
    QgsVectorLayer,
)

from mapassay.algorithms.bridge.compat import new_field
from support.geodata import box, label_from, landscape, read_layer, write_layer, write_raster
from support.problems import codes, mentioning, problems_in, refused

MAPPED, TRUTH = landscape()


@pytest.fixture
def map_path(tmp_path):
    return write_raster(tmp_path / "map.tif", MAPPED)


@pytest.fixture
def legend(tmp_path):
    path = tmp_path / "legend.csv"
    path.write_text("code,name,color\n1,=1+1,#112233\n2,It's <b>,#445566\n3,水,#778899\n", encoding="utf-8")
    return path


def categories_of(layer):
    return [
        (category.label(), category.symbol().color().name()) for category in layer.renderer().categories()
    ]


STYLED = [("=1+1", "#112233"), ("It's <b>", "#445566"), ("水", "#778899")]


@pytest.mark.parametrize("name", ["sample.gpkg", "sample.shp"])
def test_a_saved_sample_opens_styled_by_stratum(run, map_path, legend, tmp_path, name):
    path = run("drawsample", MAP=map_path, LEGEND=legend, OUTPUT=tmp_path / name).outputs["OUTPUT"]
    layer = QgsVectorLayer(path)
    assert categories_of(layer) == STYLED
    assert layer.crs().authid() == "EPSG:32618"
    assert {feature["unit_id"] for feature in layer.getFeatures()} == set(range(1, 501))


@pytest.fixture
def run_and_load(provider, monkeypatch):
    """Runs as the dialog does, and returns the project's only layer."""
    from processing.gui import Postprocessing

    # As in a headless QGIS: there is no layer tree to put the result in.
    monkeypatch.setattr(Postprocessing, "iface", None, raising=False)
    project = QgsProject()

    def load(name, output, **parameters):
        context, feedback = QgsProcessingContext(), QgsProcessingFeedback()
        context.setProject(project)
        algorithm = provider.algorithm(name).create()
        parameters["OUTPUT"] = QgsProcessingOutputLayerDefinition(str(output), project)
        results, ok = algorithm.run(parameters, context, feedback)
        assert ok
        Postprocessing.handleAlgorithmResults(algorithm, context, feedback, parameters=results)
        (layer,) = project.mapLayers().values()
        return layer

    return load


@pytest.mark.parametrize("name", ["TEMPORARY_OUTPUT", "sample.gpkg"])
def test_a_sample_loads_styled_when_the_run_ends(run_and_load, map_path, legend, tmp_path, name):
    output = tmp_path / name if "." in name else name
    assert categories_of(run_and_load("drawsample", output, MAP=str(map_path), LEGEND=str(legend))) == STYLED


@pytest.mark.parametrize("name", ["sample.gpkg", "sample.shp", "sample.csv"])
def test_a_loaded_layer_shows_the_run_that_replaced_its_file(run_and_load, map_path, tmp_path, name):
    for size in (200, 300):
        layer = run_and_load("drawsample", tmp_path / name, MAP=str(map_path), SIZE=size)
        assert layer.featureCount() == len(list(layer.getFeatures())) == size


def test_a_loaded_raster_shows_the_run_that_replaced_its_file(run_and_load, tmp_path):
    for width in (20, 30):
        source = write_raster(tmp_path / f"map{width}.tif", MAPPED[:, :width])
        layer = run_and_load("buildstrata", tmp_path / "strata.tif", MAP=str(source), EDGE_CLASSES="1")
        assert layer.width() == width


def test_reports_can_be_told_apart_in_the_results_viewer(provider):
    reports = filter(None, (each.outputDefinition("OUTPUT_HTML") for each in provider.algorithms()))
    labels = [report.description() for report in reports]
    assert "Report: Class areas" in labels
    assert len(set(labels)) == len(labels)


def test_nodata_and_crs_set_only_on_the_layer_count(run, tmp_path):
    layer = QgsRasterLayer(
        str(write_raster(tmp_path / "bare.tif", np.array([[1, 2, 2, 7]]), crs=None)), "bare"
    )
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32618"))
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(7, 7)])
    assert run("classareas", MAP=layer).json["area_ha"] == pytest.approx({"1": 0.09, "2": 0.18})


def test_band_ignore_and_mask(run, tmp_path):
    path = write_raster(tmp_path / "stack.tif", np.stack([TRUTH, MAPPED]))
    mask = write_layer(tmp_path / "mask.gpkg", [box(0, 0, 50, 40), box(40, 0, 60, 40)])
    found = run("classareas", MAP=path, BAND=2, IGNORE="3", MASK=mask).json
    assert found["pixels"] == {str(code): (MAPPED[:60, :40] == code).sum() for code in (1, 2)}
    assert sum(found["excluded"].values()) + sum(found["pixels"].values()) == MAPPED.size


def test_a_name_is_no_formula_in_a_csv(run, map_path, legend, tmp_path):
    run("classareas", MAP=map_path, LEGEND=legend, OUTPUT=tmp_path / "strata.csv")
    assert [row["name"] for row in read_layer(tmp_path / "strata.csv")] == ["'=1+1", "It's <b>", "水"]


def test_labels_are_never_overwritten(run, map_path, tmp_path):
    path = tmp_path / "sample.gpkg"
    for size in (160, 150):
        run("drawsample", MAP=map_path, SIZE=size, OUTPUT=path)
    labelled = read_layer(label_from(path, TRUTH))
    with refused("holds_labels", count=150):
        run("drawsample", MAP=map_path, OUTPUT=path)
    assert read_layer(path) == labelled


def test_a_geopackage_keeps_its_other_layers(run, map_path, tmp_path):
    path = write_layer(tmp_path / "project.gpkg", [box(0, 0, 5, 5)], layer_name="parks")
    address = run("drawsample", MAP=map_path, OUTPUT=path).outputs["OUTPUT"]
    run("classareas", MAP=map_path, OUTPUT=f"ogr:dbname='{path}' table=\"areas\"")
    assert QgsVectorLayer(address).featureCount() == 500
    assert (len(read_layer(path, "parks")), len(read_layer(path, "areas"))) == (1, 3)


def test_a_geopackage_that_is_open_in_qgis_takes_another_layer(run, map_path, tmp_path):
    path = tmp_path / "project.gpkg"
    layer = QgsVectorLayer(run("drawsample", MAP=map_path, OUTPUT=path).outputs["OUTPUT"])
    layer.startEditing()
    layer.changeAttributeValue(1, layer.fields().lookupField("reference"), "2")
    assert layer.commitChanges(False)
    run("classareas", MAP=map_path, OUTPUT=f"{path}|layername=areas")
    layer.rollBack()
    assert (len(read_layer(path, "areas")), read_layer(path, "project")[0]["reference"]) == (3, "2")


def test_a_locked_geopackage_is_an_error_and_no_output_appears(run, map_path, tmp_path):
    path = write_layer(tmp_path / "project.gpkg", [box(0, 0, 5, 5)], layer_name="parks")
    before = sorted(tmp_path.iterdir()), path.read_bytes()
    other_program = sqlite3.connect(path)
    other_program.execute("BEGIN IMMEDIATE")
    with refused("cannot_write", cause=mentioning("locked")):
        run("classareas", MAP=map_path, OUTPUT=path, OUTPUT_HTML=tmp_path / "report.html")
    other_program.close()
    assert (sorted(tmp_path.iterdir()), path.read_bytes()) == before


def test_an_input_is_never_an_output(run, map_path, legend):
    with refused("output_collision", other="LEGEND"):
        run("classareas", MAP=map_path, LEGEND=legend, OUTPUT=legend)


def test_a_cancel_writes_nothing_and_the_earlier_file_survives(provider, map_path, tmp_path):
    earlier = tmp_path / "strata.csv"
    earlier.write_text("earlier")
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(feedback.cancel)
    parameters = {"MAP": str(map_path), "OUTPUT": str(earlier), "OUTPUT_HTML": str(tmp_path / "report.html")}
    _, ok = provider.algorithm("classareas").create().run(parameters, QgsProcessingContext(), feedback)
    assert not ok
    assert "cancelled" in codes(problems_in(feedback.textLog()))
    assert earlier.read_text() == "earlier"
    assert sorted(file.name for file in tmp_path.iterdir()) == ["map.tif", "strata.csv"]


def test_labels_in_another_column_or_not_yet_saved_are_safe_too(run, map_path, tmp_path):
    path = tmp_path / "sample.gpkg"
    layer = QgsVectorLayer(run("drawsample", MAP=map_path, OUTPUT=path).outputs["OUTPUT"], "mine")
    QgsProject.instance().addMapLayer(layer)
    layer.startEditing()
    layer.addAttribute(new_field("truth", str))
    layer.changeAttributeValue(1, layer.fields().lookupField("truth"), "2")
    with refused("output_being_edited", name="mine"):
        run("drawsample", MAP=map_path, OUTPUT=path)
    assert layer.commitChanges()
    QgsProject.instance().removeMapLayer(layer)
    with refused("holds_labels", count=1):
        run("drawsample", MAP=map_path, OUTPUT=path)


def test_an_output_never_takes_the_maps_style_file(run, map_path):
    with refused("output_collision", other="MAP"):
        run("drawsample", MAP=map_path, OUTPUT=map_path.with_suffix(".shp"))


def test_tables_and_points_in_formats_that_differ_from_them(run, map_path, tmp_path):
    assert (
        len(read_layer(run("classareas", MAP=map_path, OUTPUT=tmp_path / "areas.shp").outputs["OUTPUT"])) == 3
    )
    for name in ("sample.xlsx", "sample.csv"):
        sample = run("drawsample", MAP=map_path, OUTPUT=tmp_path / name).outputs["OUTPUT"]
        assert (
            run("estimate", SAMPLE=sample, MAP=map_path, REFERENCE_FIELD="stratum").outputs[
                "OVERALL_ACCURACY"
            ]
            == 1
        )
