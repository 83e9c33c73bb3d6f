"""Views, chips and further questions, on forms that `referenceform` makes."""

import threading
import xml.etree.ElementTree as ET

import pytest
from qgis.core import (
    QgsMapThemeCollection,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QPoint, QPointF, Qt
from qgis.PyQt.QtGui import QDesktopServices, QWheelEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication

from mapassay.algorithms.toolbox_models import MODELS
from mapassay.labelling.sources import Source
from support.change_scene import DATES, tile_server, write_scene
from support.labelling import (
    BACK,
    ENTER,
    HOME,
    choose,
    focus,
    is_fully_shown,
    on_disk,
    press,
    show_in_views,
    undo,
    wait_until,
)
from support.problems import problem_of

CLICK = Qt.MouseButton.LeftButton


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    return write_scene(tmp_path_factory.mktemp("scene"))


@pytest.fixture
def make(scene, run, window, tmp_path):
    def make_form(**parameters):
        sample, form = tmp_path / "sample.gpkg", tmp_path / "form.gpkg"
        run("drawsample", MAP=scene["map"], SIZE=8, MIN_PER_STRATUM=2, SEED=1, OUTPUT=sample)
        parameters.setdefault("LEGEND", scene["legend"])
        run("referenceform", SAMPLE=sample, MAP=scene["map"], OUTPUT=form, **parameters)
        return add(QgsVectorLayer(str(form), "form"))

    return make_form


def add(layer):
    return QgsProject.instance().addMapLayer(layer)


def names_shown(panel):
    return [[layer.name() for layer in view.source.layers()] for view in panel.evidence.grid.views]


def test_views_show_no_layer_until_asked_and_then_show_it_at_the_unit(make, scene, open_panel, tmp_path):
    form = make()
    layers = [add(QgsRasterLayer(scene[name], name)) for name in ("before", "map", "after")]
    sample = add(QgsVectorLayer(str(tmp_path / "sample.gpkg"), "sample"))
    panel = open_panel()
    still = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
    turn = QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, -120), *still)
    QApplication.sendEvent(panel.evidence.grid.views[0].parent().sources, turn)
    assert names_shown(panel) == [[], []]
    show_in_views(panel, "before", "after")
    assert names_shown(panel) == [["before"], ["after"]]
    for unit in range(1, 5):
        wait_until(lambda: is_fully_shown(panel))
        picture, point = panel.evidence.grid.views[1].picture, form.getFeature(unit).geometry().asPoint()
        under_unit = tuple(layers[2].dataProvider().sample(point, band)[0] for band in (1, 2, 3))
        assert picture.image.pixelColor(picture.image.rect().center()).getRgb()[:3] == under_unit
        assert picture.outline.boundingRect().width() == pytest.approx(30, rel=0.01)
        press("1")
    theme = QgsMapThemeCollection.MapThemeRecord()
    theme.setLayerRecords([QgsMapThemeCollection.MapThemeLayerRecord(each) for each in (sample, layers[0])])
    QgsProject.instance().mapThemeCollection().insert("both", theme)
    assert Source("theme", "both").layers() == [layers[0]]


def test_views_pan_together_zoom_apart_and_are_kept_in_the_project(make, scene, open_panel, tmp_path):
    make()
    add(QgsRasterLayer(scene["before"], "before"))
    panel = open_panel()
    show_in_views(panel, "before", "before")
    grid = panel.evidence.grid
    grid.add_after(grid.views[1])
    grid.views[0].zoom(2)
    grid.views[0].panned.emit(QPointF(90, 0))
    wait_until(lambda: is_fully_shown(panel))
    assert [view.picture.ground.center().x() for view in grid.views] == pytest.approx([90] * 3)
    press(HOME)
    wait_until(lambda: is_fully_shown(panel))
    assert grid.views[2].picture.ground.center().x() == 0
    project, path = QgsProject.instance(), str(tmp_path / "project.qgs")
    assert project.write(path)
    project.clear()
    assert project.read(path)
    assert [view.across for view in open_panel().evidence.grid.views] == [8, 16, 96]


def test_a_dead_server_holds_up_no_key_and_no_other_view(make, scene, open_panel):
    form, alive = make(), threading.Event()
    alive.set()
    with tile_server(scene["after"], alive.wait) as tiles:
        add(QgsRasterLayer(scene["before"], "before"))
        add(QgsRasterLayer(tiles, "tiles", "wms"))
        panel = open_panel()
        show_in_views(panel, "before", "tiles")
        local, remote = panel.evidence.grid.views
        wait_until(lambda: is_fully_shown(panel))
        assert not remote.picture.image.isNull()
        alive.clear()
        for _ in range(6):
            press("2")
            wait_until(lambda: local.is_complete)
        assert remote.picture is None
        assert on_disk(form) == ["2"] * 6 + [None] * 2
        alive.set()
        wait_until(lambda: remote.is_complete)


def test_a_click_selects_a_date_and_one_key_makes_it_the_year(make, scene, open_panel):
    form = make(IMAGERY=[scene["stack"]], EVENT_YEARS="2018-2022")
    panel = open_panel()
    strip, chart = panel.evidence.strip, panel.evidence.chart
    QTest.mouseClick(strip, CLICK, pos=strip.boxes(24)[9].center().toPoint())
    assert (chart.selected, panel.evidence.grid.views[1].picture.caption) == (9, DATES[9])
    press("y", "4")
    QTest.mouseClick(chart, CLICK, pos=QPointF(chart.x_of(DATES, chart.imagery)[20], 40).toPoint())
    press(Qt.Key.Key_Left, "y", "4", *[Qt.Key.Key_Left] * 30, "y", "1")
    assert on_disk(form, "reference || ' ' || ifnull(year, '')")[:4] == ["4 2019", "4 2021", "1 ", None]
    assert not panel.grab().isNull()


def test_dates_and_a_teams_questions_take_few_keys(make, open_panel, tmp_path):
    (tmp_path / "own.csv").write_text('field,title,choices\ndriver,Driver,"fire,logging"\n')
    form = make(DATES="2015,2020,2025", QUESTIONS=tmp_path / "own.csv")
    panel = open_panel()
    row = "printf('%s%s%s%s', ref_2015, ref_2020, ref_2025, driver)"
    assert panel.reminder.isVisible()
    press("1", " ", "1", "2", "2")
    assert (on_disk(form, row)[:3], panel.heading.text()) == (["111", "122logging", ""], "Unit 3")
    undo()
    undo()
    assert (on_disk(form, row)[1], panel.count.text()) == ("1", "1 of 8 labelled")
    press("3")
    assert on_disk(form, row)[1] == "133"


def test_details_have_keys_and_unsure_units_can_be_revisited(make, open_panel):
    form = make()
    panel = open_panel()
    press("1", "c", "3", "s", "2", "n", *"007 x", ENTER, "1", "1", "x")
    assert (
        on_disk(form, "printf('%s|%s|%s|%s', reference, second_ref, confidence, notes)")[1] == "1|2|low|007 x"
    )
    press("r")
    assert panel.heading.text() == "Unit 2"
    press(ENTER)
    assert panel.heading.text() == "Unit 4"
    press("3", ENTER)
    assert panel.heading.text() == "Unit 5"
    press("n", *"half")
    panel.close()
    assert on_disk(form, "notes")[4] == "half"


def test_a_model_does_not_show_the_sample_over_its_form(scene, window, run, monkeypatch, tmp_path):
    from processing.gui import Postprocessing

    monkeypatch.setattr(Postprocessing, "iface", None, raising=False)
    model, project, context = QgsProcessingModelAlgorithm(), QgsProject.instance(), QgsProcessingContext()
    model.fromFile(str(MODELS / "mapassay_map_to_form.model3"))
    context.setProject(project)
    outputs = {
        name: QgsProcessingOutputLayerDefinition(str(tmp_path / file), project)
        for name, file in (("drawsample:Sample", "sample.gpkg"), ("referenceform:Form", "north.gpkg"))
    }
    feedback = QgsProcessingFeedback()
    assert model.run({"MAP": scene["map"], "TARGET_SE": 0.05, **outputs}, context, feedback)[1]
    Postprocessing.handleAlgorithmResults(model, context, feedback)
    QApplication.processEvents()
    nodes = project.layerTreeRoot().findLayers()
    assert (len(nodes), [node.name() for node in nodes if node.isVisible()]) == (2, ["north"])


def test_colours_google_earth_and_the_next_step(make, open_panel, tmp_path, monkeypatch):
    (tmp_path / "legend.csv").write_text("code,name,color\n1,A,#123456\n2,B,\n3,C,\n4,D,\n")
    form, opened = make(LEGEND=tmp_path / "legend.csv"), []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not opened.append(url.toLocalFile()))
    panel = open_panel()
    panel.step_chosen.connect(lambda step: opened.append(step[1:]))
    assert "background: #123456" in panel.answers.choices["1"].styleSheet()
    press("g")
    longitude = ET.parse(opened[0]).findtext(".//{*}longitude")  # noqa: S314
    assert float(longitude) == pytest.approx(form.getFeature(1).geometry().asPoint().x() / 111_319.49)
    press(*"1" * 8, BACK, "2", ENTER)
    assert opened[1:] == [("estimate", {"SAMPLE": form})]


def test_a_form_never_shows_the_chips_of_another_in_its_file(scene, run, window, open_panel, tmp_path):
    sample, path = tmp_path / "sample.gpkg", tmp_path / "forms.gpkg"
    run("drawsample", MAP=scene["map"], SIZE=8, MIN_PER_STRATUM=2, SEED=1, OUTPUT=sample)
    for name, imagery in (("plain", []), ("dated", [scene["stack"]]), ("last", [])):
        run(
            "referenceform",
            SAMPLE=sample,
            IMAGERY=imagery,
            OUTPUT=f"ogr:dbname='{path}' table=\"{name}\" (geom)",
        )
    dates = {"": [], "|layername=last": [], "|layername=dated": DATES, "|layerid=1": DATES, "|layerid=2": []}
    for address, expected in dates.items():
        form = add(QgsVectorLayer(f"{path}{address}", "form"))
        panel = open_panel()
        assert (panel.heading.text(), panel.evidence.dates) == ("Unit 1", expected), address
        QgsProject.instance().removeMapLayer(form)


def test_the_mouse_alone_settles_conflicts(make, run, open_panel, tmp_path):
    form, conflicts = make(), tmp_path / "conflicts.gpkg"
    for name, rows in (("a", "1,1\n2,1\n3,1\n"), ("b", "1,2\n2,1\n3,4\n")):
        (tmp_path / f"{name}.csv").write_text(f"unit_id,reference\n{rows}")
    labels = [str(tmp_path / f"{name}.csv") for name in "ab"]
    run("mergelabels", SAMPLE=form, LABELS=labels, OUTPUT="TEMPORARY_OUTPUT", OUTPUT_CONFLICTS=conflicts)
    conflicts = add(QgsVectorLayer(str(conflicts), "conflicts"))
    panel = open_panel()

    def click(button):
        QTest.mouseClick(button, CLICK)
        QApplication.processEvents()

    choose(panel.chooser.box, "conflicts")
    click(panel.answers.rows["confidence"])
    click(panel.answers.choices["low"])
    for key in "13":
        click(panel.answers.choices[key])
    click(panel.undo)
    assert on_disk(conflicts) == ["1", None]
    click(panel.answers.choices["4"])
    assert panel.next_step.isVisible()
    choose(panel.review, "Conflicting units")
    click(panel.skip)
    assert (panel.heading.text(), panel.readings.text()) == ("Unit 3", "Stable forest / Forest loss")
    click(panel.back)
    click(panel.answers.choices["2"])
    assert on_disk(conflicts, "reference || ifnull(confidence, '')") == ["2low", "4"]


def test_numbers_are_typed_and_the_other_keys_still_work(make, open_panel):
    form, opened = make(ANSWER="number"), []
    panel = open_panel()
    panel.step_chosen.connect(lambda step: opened.append(step[1:]))
    press(*"12,5", ENTER, "x", ENTER, "c", "3", *"-47", BACK, ENTER)
    assert on_disk(form)[:5] == ["12.5", "cannot interpret", None, "-4", None]
    assert on_disk(form, "confidence")[3] == "low"
    for text, code in (("30 cm", "not_a_number"), ("30%", "per_cent_sign"), ("1,250", "ambiguous_number")):
        press(*text, ENTER)
        assert (problem_of(panel.problem.text()).code, on_disk(form)[4]) == (code, None)
        press(*[BACK] * len(text))
    press("5", ENTER, BACK, "6", ENTER)
    assert on_disk(form)[4] == "6"
    undo()
    assert (on_disk(form)[4], panel.heading.text()) == ("5", "Unit 5")
    focus(panel)
    press(ENTER, *["0", ENTER] * 3, ENTER, "0", ENTER)
    assert not opened
    press(ENTER)
    assert opened == [("estimatequantity", {"SAMPLE": form})]
