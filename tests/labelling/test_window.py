import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsDefaultValue,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProject,
    QgsVectorLayer,
    QgsVectorLayerCache,
)
from qgis.gui import QgsMapToolEdit, QgsScaleComboBox
from qgis.PyQt.QtCore import QEvent, Qt
from qgis.PyQt.QtGui import QKeyEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QApplication, QLabel, QLineEdit

from mapassay.algorithms.reference.form_style import form_renderer
from mapassay.core.reference.form.pixel import Pixel
from mapassay.labelling.place import place_of
from support.geodata import run_sql
from support.labelling import BACK, ENTER, HOME, focus, on_disk, press, undo
from support.problems import problem_of, warned


def shown(panel):
    return panel.heading.text(), panel.answers.rows["reference"].text()


def edit(layer, unit, field, value):
    layer.startEditing()
    feature = next(layer.getFeatures(f"unit_id = {unit}"))
    layer.changeAttributeValue(feature.id(), layer.fields().indexOf(field), value)


@pytest.fixture
def form(window, add_form):
    return add_form()


@pytest.fixture
def panel(form, open_panel):
    return open_panel()


def test_a_key_or_a_click_saves_and_moves_on(panel, form):
    press("3", "x")
    QTest.mouseClick(panel.answers.choices["2"], Qt.MouseButton.LeftButton)
    assert on_disk(form) == ["3", "cannot interpret", "2", None, None]
    assert on_disk(form, "interpreter") == ["first"] * 3 + [None] * 2
    assert on_disk(form, "abs(julianday(labelled_at) - julianday('now')) < 1") == [1, 1, 1, None, None]
    assert (panel.heading.text(), panel.count.text()) == ("Unit 4", "3 of 5 labelled")
    assert panel.saved.text() == "Saved unit 3: Crops & grass"
    assert not panel.reminder.isVisible()
    assert not form.isEditable()
    assert not any("Secret" in label.text() for label in panel.findChildren(QLabel))


def test_an_open_attribute_table_sees_the_label(panel, form):
    cache = QgsVectorLayerCache(form, 10)
    cache.setFullCache(True)
    press("3")
    assert cache.getFeature(1)["reference"] == "3"


@pytest.mark.parametrize(
    ("crs", "point", "side"),
    [
        ("EPSG:4326", "Point(10 60)", 1 / 55_800),
        ("PROJ:+proj=sinu +R=6371007.181", "Point(-6000000 -1300000)", 1),
        ("", "Point(500000 4000000)", 1),
    ],
)
def test_views_measure_in_metres_in_any_crs(form, crs, point, side):
    form.setCrs(QgsCoordinateReferenceSystem(crs))
    form.setRenderer(form_renderer(Pixel((0, 50 * side, 0, 0, 0, -50 * side), 50, False), "true"))
    unit = form.getFeature(1)
    unit.setGeometry(QgsGeometry.fromWkt(point))
    assert place_of(form, unit).outline.boundingRect().width() == pytest.approx(50, rel=0.01)


def test_skipped_units_come_back_at_the_end(panel, form, qgis_canvas):
    press("1", ENTER, "1", ENTER, "1", "2")
    assert panel.heading.text() == "Only skipped units are left: 2"
    assert on_disk(form) == ["1", None, "1", None, "1"]
    press(ENTER, "2", "3", "1")
    assert on_disk(form) == ["1", "2", "1", "3", "1"]
    assert panel.heading.text() == "All done: every unit is labelled."
    assert panel.evidence.place is None
    press(BACK)
    assert shown(panel) == ("Unit 4", "reference: Water")


def test_undo_restores_the_earlier_answer_with_its_interpreter_and_time(panel, form):
    everything = "printf('%s|%s|%s', reference, interpreter, labelled_at)"
    press("1")
    first = on_disk(form, everything)
    form.setDefaultValueDefinition(form.fields().indexOf("interpreter"), QgsDefaultValue("'second'", True))
    press(BACK, "3")
    assert on_disk(form, everything)[0].startswith("3|second|")
    undo()
    assert on_disk(form, everything) == first
    assert shown(panel) == ("Unit 1", "reference: Forest")
    undo()
    undo()
    assert on_disk(form, "coalesce(reference, interpreter, labelled_at)") == [None] * 5
    assert (panel.heading.text(), panel.count.text()) == ("Unit 1", "0 of 5 labelled")


def test_labels_from_the_attribute_form_count_and_survive_undo(panel, form):
    press("1")
    edit(form, 1, "reference", "2")
    edit(form, 3, "reference", "2")
    form.commitChanges()
    QApplication.processEvents()
    assert panel.count.text() == "2 of 5 labelled"
    undo()
    assert warned([panel.problem.text()], "changed_outside_panel") == {"unit": "1"}
    press("3")
    assert on_disk(form) == ["2", "3", "2", None, None]
    assert panel.heading.text() == "Unit 4"


def test_it_resumes_after_the_last_answer(panel, open_panel):
    press(ENTER, "1", "1")
    resumed = open_panel()
    assert resumed.heading.text() == "Unit 4"
    press(BACK)
    assert shown(resumed) == ("Unit 3", "reference: Forest")
    press(ENTER, "1", "1")
    assert resumed.heading.text() == "Unit 1"


def assert_refused(panel, form, code):
    press("1")
    assert panel.problem.isVisible()
    assert problem_of(panel.problem.text()).code == code
    assert (panel.heading.text(), panel.saved.text(), panel.undo.isEnabled()) == ("Unit 1", "", False)
    assert on_disk(form) == [None] * 5


def test_unsaved_edits_are_neither_committed_nor_lost(panel, form):
    edit(form, 4, "st_name", "Edited")
    assert_refused(panel, form, "form_being_edited")
    assert form.isModified()
    assert "Edited" not in on_disk(form, "st_name")
    form.commitChanges(False)
    press("2")
    assert on_disk(form)[0] == "2"
    assert form.isEditable()
    assert not panel.problem.isVisible()


def test_a_read_only_layer_is_not_written(panel, form):
    form.setReadOnly(True)
    assert_refused(panel, form, "form_locked")


def test_a_read_only_file_is_written_once_it_is_writable(panel, form):
    path = Path(form.source())
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("this user may write any file")
    assert_refused(panel, form, "form_locked")
    for file in path.parent.iterdir():
        file.chmod(0o644)
    press("2")
    assert on_disk(form) == ["2", None, None, None, None]


def test_undo_does_not_reach_into_another_file(panel, form, tmp_path):
    press("1")
    form.setDataSource(str(shutil.copy(form.source(), tmp_path / "copy.gpkg")), "form", "ogr")
    QApplication.processEvents()
    undo()
    assert (on_disk(form)[0], panel.heading.text()) == ("1", "Unit 2")


def test_a_form_that_is_made_again_moves_the_views_to_its_new_unit(panel, form, qgis_canvas):
    moved = form.getFeature(5).geometry()
    assert form.dataProvider().changeGeometryValues({1: moved})
    form.setDataSource(form.source(), "form", "ogr")
    QApplication.processEvents()
    assert panel.heading.text() == "Unit 1"
    assert panel.evidence.place.centre.distance(moved.asPoint()) < 1


def test_a_file_that_refuses_the_write_is_noticed(panel, form):
    run_sql(form.source(), "CREATE TRIGGER no BEFORE UPDATE ON form BEGIN SELECT RAISE(FAIL, 'no'); END")
    assert_refused(panel, form, "form_locked")


def test_a_locked_file_is_written_once_it_is_free(panel, form):
    with closing(sqlite3.connect(form.source())) as other:
        other.execute("BEGIN IMMEDIATE")
        assert_refused(panel, form, "form_locked")
    press("2")
    assert on_disk(form) == ["2", None, None, None, None]


@pytest.mark.parametrize("other_reader", [False, True])
def test_a_copy_of_the_file_alone_has_the_labels(panel, form, tmp_path, other_reader):
    press("1")
    with closing(sqlite3.connect(form.source())) as other:
        if other_reader:
            other.executescript("PRAGMA journal_mode = WAL; SELECT * FROM form")
        press("2")
        copied = shutil.copy(form.source(), tmp_path / "copy.gpkg")
    with closing(sqlite3.connect(copied)) as copy:
        assert copy.execute("SELECT count(reference) FROM form").fetchone() == (2,)


def test_a_held_key_or_a_double_click_labels_one_unit(panel, form, qgis_canvas):
    for repeat in (False, True, True, True):
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_1, Qt.KeyboardModifier.NoModifier, "1", repeat)
        QApplication.sendEvent(panel, event)
    button = panel.answers.choices["2"]
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    QTest.mouseDClick(button, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
    assert on_disk(form) == ["1", "2", None, None, None]


def test_keys_rest_while_typing_digitising_or_closed(panel, form, qgis_canvas):
    field = QLineEdit(qgis_canvas)
    field.show()
    focus(field)
    press("1", "x", ENTER)
    assert (field.text(), panel.heading.text()) == ("1x", "Unit 1")
    field.setParent(None)
    qgis_canvas.setFocus()
    qgis_canvas.setMapTool(tool := QgsMapToolEdit(qgis_canvas))
    press("1")
    qgis_canvas.unsetMapTool(tool)
    panel.close()
    press("1")
    assert on_disk(form) == [None] * 5
    assert panel.evidence.place is None
    panel.show()
    QApplication.processEvents()
    press("2")
    assert on_disk(form)[0] == "2"


def test_keys_work_after_switching_imagery_in_the_layer_tree(panel, form, window):
    focus(window.tree)
    press("2")
    assert on_disk(form)[0] == "2"
    assert QApplication.focusWidget() is window.tree


def test_keys_work_after_typing_a_scale(panel, form, window):
    window.statusBar().addWidget(scale := QgsScaleComboBox())
    focus(scale)
    press("5", "0", ENTER, "2")
    assert on_disk(form) == ["2", None, None, None, None]


def test_it_goes_to_a_unit_by_its_id_or_by_selecting_it(panel, form):
    press("u", "4", ENTER, "2", "u", "9", ENTER)
    assert warned([panel.problem.text()], "no_such_unit") == {"unit": "9"}
    form.selectByIds([2])
    press("3")
    assert on_disk(form) == [None, "3", None, "2", None]


def test_many_classes_take_letters_then_clicks(window, add_form, open_panel):
    form = add_form(classes=[f"Class {code}" for code in range(1, 41)])
    snapping = QAction(window, shortcut="S", checkable=True)
    window.addAction(snapping)
    panel = open_panel()
    focus(window.centralWidget())
    press("0", "a", "s", "z")
    panel.answers.choices["40"].click()
    assert on_disk(form) == ["10", "11", "29", "35", "40"]
    assert not snapping.isChecked()
    assert panel.height() == 600


def test_it_follows_the_active_layer_and_the_chooser(panel, form, add_form, window):
    press("1")
    other = add_form("other", classes=["Snow"])
    window.tree.setCurrentLayer(other)
    press("2", "1")
    assert (on_disk(form)[:2], on_disk(other)[:2]) == (["1", None], ["1", None])
    assert panel.chooser.box.currentText() == "other"
    QTest.keyClick(panel.chooser.box, Qt.Key.Key_Up)
    assert panel.chooser.box.currentText() == "form"
    undo()
    assert (on_disk(form)[0], on_disk(other)[0]) == (None, "1")


@pytest.mark.parametrize("remove", [QgsProject.clear, QgsProject.removeAllMapLayers])
def test_the_layer_may_go_and_another_come(panel, add_form, qgis_canvas, remove):
    press("1")
    remove(QgsProject.instance())
    press("1", ENTER, BACK, HOME)
    undo()
    assert panel.heading.text().startswith("This project has no reference form")
    assert panel.evidence.place is None
    other = add_form("other")
    assert panel.heading.text() == "Unit 1"
    assert panel.problem.text() == ""
    press("2")
    assert on_disk(other)[0] == "2"


def test_a_filter_narrows_the_queue(panel, form):
    form.setSubsetString("unit_id > 3")
    QApplication.processEvents()
    press("1", "2")
    assert on_disk(form) == [None, None, None, "1", "2"]
    assert "filter" in panel.heading.text()


def test_a_unit_with_no_place_takes_no_class(window, add_form, open_panel):
    form = add_form(unplaced=[2])
    panel = open_panel()
    press("1", "1")
    assert problem_of(panel.problem.text()).code == "unit_without_place"
    press("x", "2")
    assert on_disk(form) == ["1", "cannot interpret", "2", None, None]


def test_a_temporary_form_is_pointed_out(panel, form, window):
    assert not panel.problem.isVisible()
    copy = form.materialize(QgsFeatureRequest())
    field = form.fields().indexOf("reference")
    copy.setEditorWidgetSetup(field, form.editorWidgetSetup(field))
    copy.setCustomProperty("mapassay/form", 1)
    window.tree.setCurrentLayer(QgsProject.instance().addMapLayer(copy))
    assert problem_of(panel.problem.text()).code == "temporary_form"


def test_a_stored_form_of_format_1_opens_and_takes_a_label(window, open_panel, released):
    run_sql(released / "form.gpkg", "UPDATE form SET reference = NULL WHERE unit_id = 120")
    form = QgsProject.instance().addMapLayer(QgsVectorLayer(str(released / "form.gpkg"), "form"))
    labels, notes = on_disk(form), on_disk(form, "notes")
    panel = open_panel()
    assert list(panel.answers.choices) == ["1", "2", "3", "cannot interpret"]
    assert (panel.progress.value(), panel.progress.maximum(), panel.problem.isVisible()) == (119, 120, False)
    press("3")
    assert (on_disk(form), on_disk(form, "notes")) == ([*labels[:119], "3"], notes)
