import csv
from collections import Counter

import numpy as np
import pytest
from osgeo import osr
from qgis.core import (
    NULL,
    QgsExpression,
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRectangle,
    QgsRenderContext,
    QgsVectorLayer,
)
from qgis.gui import QgsAttributeForm, QgsGui
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtWidgets import QComboBox

from support import form_fixtures
from support.form_fixtures import MAPPED, TRUTH, written
from support.forms import ANSWERS, assert_is_blind_form, choices
from support.geodata import (
    UTM_30M,
    box,
    label_from,
    point_at,
    read_layer,
    reference_system,
    run_sql,
    write_layer,
    write_raster,
)
from support.problems import codes, having, refused, warned

map_path, legend = form_fixtures.map_path, form_fixtures.legend
sample, make = form_fixtures.sample, form_fixtures.make


def foreign(tmp_path, count=90, **columns):
    return write_layer(tmp_path / "plots.gpkg", [point_at(row, 7) for row in range(count)], **columns)


def offered(path):
    return choices(QgsVectorLayer(path))[:-1]


def outlines(path):
    """Each point with the corners that the saved style draws round it."""
    layer = QgsVectorLayer(path)
    generator = layer.renderer().rootRule().children()[0].symbol().symbolLayer(0)
    expression, context = QgsExpression(generator.geometryExpression()), QgsExpressionContext()
    for feature in layer.getFeatures():
        context.setFeature(feature)
        corners = [(corner.x(), corner.y()) for corner in expression.evaluate(context).asPolygon()[0][:4]]
        yield feature, np.array(corners)


def test_the_form_is_the_sample_with_its_design_hidden(run, make, sample, legend):
    form = make(sample, LEGEND=legend)
    assert_is_blind_form(form)
    assert offered(form) == [("Water", "1"), ("It's <b>", "2"), ("Forêt", "3"), ("Burnt", "10")]
    assert read_layer(form) == [{**row, **dict.fromkeys(ANSWERS)} for row in read_layer(sample)]
    assert not make.warnings
    ours, plain = (run("estimate", SAMPLE=label_from(path, TRUTH)).json for path in (form, sample))
    assert ours["area_ha"] == plain["area_ha"]


def test_classes_come_from_the_legend_then_the_map_then_the_sample(run, make, sample, tmp_path):
    groups = written(tmp_path / "groups.csv", "code,name,group\n1,Water,\n2,Pine,Forest\n3,Oak,Forest\n")
    other = write_raster(tmp_path / "other.tif", MAPPED + 4)
    assert offered(make(sample, MAP=other, LEGEND=groups)) == [("Water", "1"), ("Forest", "Forest")]
    assert offered(make(sample, MAP=other, IGNORE="7")) == [("5", "5"), ("6", "6")]
    assert offered(make(sample)) == [("Water", "1"), ("It's <b>", "2"), ("Forêt", "3")]
    twins = written(tmp_path / "twins.csv", "code,name\n1,Crop\n2,Crop\n")
    assert offered(make(sample, LEGEND=twins)) == [("Crop (1)", "1"), ("Crop (2)", "2")]
    assert warned(make.warnings, "not_in_legend")["names"] == ["Forêt"]


def test_built_strata_offer_the_classes_that_they_came_from(run, make, map_path, legend, tmp_path):
    strata, sample = tmp_path / "strata.tif", tmp_path / "buffered.gpkg"
    run(
        "buildstrata",
        MAP=map_path,
        LEGEND=legend,
        BUFFER_CLASSES="3",
        BUFFER_INTO="1",
        BUFFER_PIXELS=1,
        OUTPUT=strata,
    )
    run("drawsample", MAP=strata, OUTPUT=sample)
    assert len({row["stratum"] for row in read_layer(sample)}) == 4
    for parameters in ({}, {"MAP": strata}):
        assert offered(make(sample, **parameters))[:3] == [("Water", "1"), ("It's <b>", "2"), ("Forêt", "3")]
        assert len(offered(make(sample, **parameters))) == 3


def test_earlier_labels_are_kept_as_keys(make, legend, tmp_path):
    labels = [" water", "2.0", "FORÊT", "Cannot interpret", "n/a", None, "swamp"]
    plots = foreign(
        tmp_path, 7, unit_id=range(7), Reference=labels, NOTES=list("abcdefg"), confidence=[0.9] * 7
    )
    form = make(plots, LEGEND=legend)
    assert_is_blind_form(form)
    rows = sorted(read_layer(form), key=lambda row: row["unit_id"])
    assert [row["reference"] for row in rows] == ["1", "2", "3", "cannot interpret", None, None, "swamp"]
    assert [(row["notes"], row["confidence"], row["sample_confidence"]) for row in rows] == [
        (note, None, 0.9) for note in "abcdefg"
    ]
    assert warned(make.warnings, "labels_not_on_offer")["labels"] == [having(label="swamp", count=1)]


def test_a_form_of_a_form_keeps_every_answer(make, sample, tmp_path):
    first = make(sample)
    run_sql(
        first,
        "UPDATE form SET reference = '2', second_ref = '1', confidence = 'low', image_date = '2020-02-03', "
        "interpreter = 'A', labelled_at = '2021-01-02T03:04:05.000Z' WHERE unit_id = 4",
    )
    second = make(first, OUTPUT=tmp_path / "second.gpkg")
    assert_is_blind_form(second)
    before, after = read_layer(first), read_layer(second)
    # QGIS 3.22 reads a time without its zone.
    assert after[3].pop("labelled_at")[:19] == before[3].pop("labelled_at")[:19]
    assert after == before


def test_a_label_that_could_be_a_code_or_a_group_is_refused(make, tmp_path):
    recoding = written(tmp_path / "recode.csv", "code,name,group\n1,a,1\n2,b,1\n3,c,2\n")
    with refused("ambiguous_group_code", label="2"):
        make(foreign(tmp_path, 2, reference=[1, 2]), LEGEND=recoding)


def test_a_sample_sorted_by_stratum_gets_ids_and_an_order_that_tell_nothing(make, tmp_path):
    plots = foreign(tmp_path, stratum=np.repeat([1, 2, 3], 30), plot=range(90))
    rows = read_layer(make(plots, SEED=1))
    assert [row["unit_id"] for row in rows] == list(range(1, 91))
    assert abs(np.corrcoef([(row["unit_id"], row["stratum"]) for row in rows], rowvar=False)[0, 1]) < 0.25
    assert all(f"POINT ({row['x']} {row['y']})" == point_at(row["plot"], 7) for row in rows)
    assert read_layer(make(plots, SEED=2)) == rows


def test_ids_that_follow_the_strata_are_pointed_out(make, tmp_path):
    rows = read_layer(make(foreign(tmp_path, stratum=np.repeat([1, 2, 3], 30), unit_id=range(90))))
    assert "ids_reveal_strata" in codes(make.warnings)
    assert sum(one["stratum"] == next_one["stratum"] for one, next_one in zip(rows, rows[1:])) < 45


@pytest.mark.parametrize("transform", [UTM_30M, (500_000, 20, 6, 4_000_000, 4, -35)])
def test_the_outline_is_the_maps_pixel_wherever_the_point_lies_in_it(make, tmp_path, transform):
    def world(column, row):
        return transform[0] + column * transform[1] + row * transform[2], transform[3] + column * transform[
            4
        ] + row * transform[5]

    to_degrees = osr.CoordinateTransformation(reference_system("EPSG:32618"), reference_system("EPSG:4326"))
    places = [to_degrees.TransformPoint(*world(cell + 0.1, 2 * cell + 0.85)) for cell in range(5)]
    lines = "".join(f"{cell},{lon},{lat}\n" for cell, (lon, lat, _) in enumerate(places))
    table = written(tmp_path / "plots.csv", "unit_id,lon,lat\n" + lines)
    drawn = list(outlines(make(table, MAP=write_raster(tmp_path / "grid.tif", MAPPED, transform))))
    assert len(drawn) == 5
    for feature, corners in drawn:
        cell = feature["unit_id"]
        true = [world(cell + across, 2 * cell + down) for across, down in ((0, 0), (1, 0), (1, 1), (0, 1))]
        assert corners == pytest.approx(np.array(true), abs=1e-4)


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        ("EPSG:32618", UTM_30M),
        ("EPSG:4326", (10, 0.00025, 0, 60, 0, -0.00025)),
        ("EPSG:4326", (10, 0.25, 0, 60, 0, -0.25)),
        ("EPSG:3857", (0, 10, 0, 8e6, 0, -10)),
        ("EPSG:2263", (1e6, 100, 0, 2e5, 0, -100)),
    ],
)
def test_without_a_map_the_outline_comes_from_the_strata_sizes(run, make, tmp_path, crs, transform):
    sample = tmp_path / "drawn.gpkg"
    run("drawsample", MAP=write_raster(tmp_path / "grid.tif", MAPPED, transform, crs), SEED=1, OUTPUT=sample)
    feature, corners = next(outlines(make(sample)))
    point = feature.geometry().asPoint()
    assert (corners - (point.x(), point.y())) / transform[1] == pytest.approx(
        np.array([(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)]), rel=0.01
    )


@pytest.mark.parametrize(("metres", "least", "most"), [(150, 38, 46), (50_000, 11, 20)])
def test_a_unit_is_drawn_as_its_pixel_or_from_afar_as_a_marker(make, map_path, tmp_path, metres, least, most):
    """In a picture 200 dots wide, a 30 m pixel is 40 dots when the picture spans 150 m."""
    path = make(foreign(tmp_path, 1, stratum=[1]), MAP=map_path)

    def drawn():
        layer, settings = QgsVectorLayer(path), QgsMapSettings()
        settings.setLayers([layer])
        settings.setDestinationCrs(layer.crs())
        settings.setOutputSize(QSize(200, 200))
        settings.setOutputDpi(96)
        settings.setExtent(QgsRectangle.fromCenterAndSize(layer.extent().center(), metres, metres))
        context = QgsExpressionContext()
        context.appendScope(QgsExpressionContextUtils.mapSettingsScope(settings))
        settings.setExpressionContext(context)
        job = QgsMapRendererSequentialJob(settings)
        job.start()
        job.waitForFinished()
        image = job.renderedImage()
        return np.array([[image.pixelColor(x, y).lightness() for x in range(200)] for y in range(200)]) < 255

    to_label = drawn()
    assert least <= to_label.any(axis=0).sum() <= most
    assert not to_label[100, 100]
    run_sql(path, "UPDATE form SET reference = '1'")
    assert least <= drawn().any(axis=0).sum() <= most + 4


def test_the_legend_shows_a_small_marker_and_no_pixel(make, map_path, tmp_path):
    layer = QgsVectorLayer(make(foreign(tmp_path, 1, stratum=[1]), MAP=map_path))
    images = [symbol.asImage(QSize(200, 200)) for symbol in layer.renderer().symbols(QgsRenderContext())]
    widths = [
        sum(any(one.pixelColor(x, y).alpha() for y in range(200)) for x in range(200)) for one in images
    ]
    assert 10 < min(widths) <= max(widths) < 30


def test_blind_copies_hold_ids_and_places_alone(make, sample, tmp_path):
    make(label_from(sample, TRUTH), DEAL="all", INTERPRETERS="A, B; C", OVERLAP=20, SEED=3)
    units = {row["unit_id"]: row for row in read_layer(sample)}
    copies = [read_layer(tmp_path / "copies" / f"{name}.gpkg") for name in "ABC"]
    for row in (row for copy in copies for row in copy):
        assert row == {
            **{name: units[row["unit_id"]][name] for name in ("unit_id", "x", "y")},
            **dict.fromkeys(ANSWERS),
        }
    assert Counter(Counter(row["unit_id"] for copy in copies for row in copy).values()) == {1: 160, 2: 40}
    loads = [np.bincount([units[row["unit_id"]]["stratum"] for row in copy]) for copy in copies]
    assert np.ptp(loads, axis=0).max() <= 1
    assert_is_blind_form(tmp_path / "copies/A.gpkg")
    assert b"stratum" not in (tmp_path / "copies/A.gpkg").read_bytes()
    make(sample, DEAL="all", INTERPRETERS="A,B,C", OVERLAP=20, SEED=3, OUTPUT=tmp_path / "again.gpkg")
    assert read_layer(tmp_path / "copies/C.gpkg") == copies[2]


def test_any_name_gives_a_file_of_its_own_and_stamps_itself(make, sample, tmp_path):
    files = {
        "O'Neil \\ [% 1 %]": "O_Neil _ __ 1", "../up": "up", "Team": "Team", "team": "team_2",
        "a/b": "a_b", "a:b": "a_b_2",
        "NUL": "copy_NUL", "gpkg": "copy_gpkg", "?": "copy", "टीम": "टीम", "x" * 300: "x" * 50,
    }  # fmt: skip
    make(sample, INTERPRETERS=",".join(files))
    assert {path.stem for path in (tmp_path / "copies").iterdir()} == set(files.values())
    for name, file in files.items():
        layer = QgsVectorLayer(str(tmp_path / "copies" / f"{file}.gpkg"))
        layer.startEditing()
        layer.changeAttributeValue(1, layer.fields().indexOf("reference"), "2")
        assert layer.commitChanges()
        assert layer.getFeature(1)["interpreter"] == name
        assert layer.getFeature(1)["labelled_at"].isValid()


def test_the_real_form_saves_a_choice_and_nothing_else(make, sample):
    if not QgsGui.editorWidgetRegistry().factories():
        QgsGui.editorWidgetRegistry().initEditors()
    path = make(sample)
    layer = QgsVectorLayer(path)
    layer.startEditing()
    form = QgsAttributeForm(layer, layer.getFeature(1))
    form.setFeature(layer.getFeature(1))
    assert form.save()
    assert not layer.isModified()
    classes = next(box for box in form.findChildren(QComboBox) if box.objectName() == "reference")
    classes.setCurrentIndex(classes.findText("Forêt"))
    assert form.save()
    assert layer.commitChanges()
    row = read_layer(path)[0]
    assert row["reference"] == "3"
    assert [name for name in ANSWERS if row[name] is not None] == ["reference", "interpreter", "labelled_at"]

    layer.startEditing()
    layer.changeAttributeValue(1, layer.fields().indexOf("reference"), NULL)
    assert layer.commitChanges()
    assert [read_layer(path)[0][name] for name in ANSWERS] == [None] * len(ANSWERS)


def test_the_plot_file_is_in_degrees(make, sample, tmp_path):
    make(sample, OUTPUT_CEO=tmp_path / "plots.csv")
    header, *plots = csv.reader((tmp_path / "plots.csv").read_text().splitlines())
    assert header == ["LON", "LAT", "PLOTID"]
    back = osr.CoordinateTransformation(reference_system("EPSG:4326"), reference_system("EPSG:32618"))
    found = [(int(unit), *back.TransformPoint(float(lon), float(lat))[:2]) for lon, lat, unit in plots]
    true = [(row["unit_id"], row["x"], row["y"]) for row in read_layer(sample)]
    assert np.array(found) == pytest.approx(np.array(true), abs=0.002)


@pytest.mark.parametrize(
    ("rows", "parameters", "code", "values"),
    [
        ("unit_id,stratum,lon,lat\n1,1,3,4\n", {"OUTPUT": "form.shp"}, "form_needs_geopackage", {}),
        (
            "unit_id,stratum,lon,lat\n1,1,3,4\n",
            {"INTERPRETERS": "A", "OUTPUT_FOLDER": None},
            "copies_need_folder",
            {},
        ),
        ("unit_id,stratum,lon,lat\n1,1,3,4\n", {"INTERPRETERS": "A,A"}, "interpreter_twice", {"name": "A"}),
        ("unit_id,stratum,lon,lat\n1,1,3,4\n", {"INTERPRETERS": "A,B,C"}, "too_few_units_to_deal", {}),
        ("unit_id,stratum,lon,lat\n1,1,3,4\n", {"INTERPRETERS": "A,B", "OVERLAP": 101}, "bad_overlap", {}),
        (
            "unit_id,stratum,lon,lat\n1,1,3,4\n",
            {"INTERPRETERS": "A", "OUTPUT": "copies/A.gpkg"},
            "output_collision",
            {"other": "OUTPUT"},
        ),
        ("unit_id,stratum,lon,lat\nP1,1,3,4\n", {"OUTPUT_CEO": "ceo.csv"}, "plots_need_whole_ids", {}),
        ("unit_id,stratum,x,y\n1,1,3000,4000\n", {"OUTPUT_CEO": "ceo.csv"}, "plots_need_crs", {}),
        ("unit_id,stratum,lon,lat\n1,1,3,4\n1,1,5,6\n", {}, "repeated_key", {"row": 2}),
        ("unit_id,stratum,lon,lat\n1,1,3,4\n2,1,,\n", {}, "unusable_locations", {"rows": [3]}),
        ("unit_id,stratum\n1,1\n", {}, "no_locations", {}),
        ("unit_id,lon,lat\n1,3,4\n", {}, "classes_needed", {}),
        ("unit_id,stratum,lon,lat\n", {}, "no_units", {}),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(make, tmp_path, rows, parameters, code, values):
    table = written(tmp_path / "plots.csv", rows)
    paths = {name: tmp_path / file for name, file in parameters.items() if name.startswith("OUTPUT") and file}
    with refused(code, **values):
        make(table, **{**parameters, **paths})
    assert list(tmp_path.iterdir()) == [table]


def test_polygons_and_a_copy_over_the_sample_are_refused(make, sample, tmp_path):
    with refused("form_needs_points"):
        make(write_layer(tmp_path / "fields.gpkg", [box(0, 0, 5, 5)], stratum=[1]))
    with refused("output_collision", other="SAMPLE"):
        make(sample, INTERPRETERS="sample", OUTPUT_FOLDER=tmp_path)


@pytest.mark.parametrize("output", ["TEMPORARY_OUTPUT", "memory:"])
def test_a_temporary_form_is_a_file_and_says_that_it_will_go(make, sample, output):
    form = make(sample, OUTPUT=output)
    assert form.endswith(".gpkg")
    assert_is_blind_form(form)
    assert warned(make.warnings, "temporary_output")["name"] == "OUTPUT"


def draw_then_form(map_path):
    source = QgsProcessingModelChildParameterSource
    model = QgsProcessingModelAlgorithm("draw and form")
    draw, form = (
        QgsProcessingModelChildAlgorithm(f"mapassay:{name}") for name in ("drawsample", "referenceform")
    )
    draw.setChildId("draw")
    draw.addParameterSources("MAP", [source.fromStaticValue(str(map_path))])
    form.setChildId("form")
    form.addParameterSources("SAMPLE", [source.fromChildOutput("draw", "OUTPUT")])
    output = QgsProcessingModelOutput("result")
    output.setChildId("form")
    output.setChildOutputName("OUTPUT")
    form.setModelOutputs({"result": output})
    model.addChildAlgorithm(draw)
    model.addChildAlgorithm(form)
    model.updateDestinationParameters()
    return model


@pytest.mark.parametrize("name", ["TEMPORARY_OUTPUT", "form.gpkg"])
@pytest.mark.parametrize("in_model", [False, True])
def test_the_form_is_there_when_it_loads_on_completion(
    provider, sample, map_path, tmp_path, monkeypatch, name, in_model
):
    from processing.gui import Postprocessing

    monkeypatch.setattr(Postprocessing, "iface", None, raising=False)
    project, context, feedback = QgsProject(), QgsProcessingContext(), QgsProcessingFeedback()
    context.setProject(project)
    algorithm = draw_then_form(map_path) if in_model else provider.algorithm("referenceform").create()
    output = QgsProcessingOutputLayerDefinition(str(tmp_path / name) if "." in name else name, project)
    parameters = {"SAMPLE": str(sample), algorithm.destinationParameterDefinitions()[0].name(): output}
    results, ok = algorithm.run(parameters, context, feedback)
    assert ok
    Postprocessing.handleAlgorithmResults(algorithm, context, feedback, parameters=results)
    (layer,) = project.mapLayers().values()
    assert layer.providerType() == "ogr"
    assert_is_blind_form(layer)
    assert_is_blind_form(layer.source())
