from pathlib import Path

from qgis.PyQt.QtCore import QUrl

from mapassay.algorithms.bridge.new_files import unused_path
from mapassay.algorithms.provider import ALGORITHMS
from mapassay.start import steps
from mapassay.start.example import write_example
from mapassay.start.manual import Manual


def test_the_example_fills_in_the_steps_and_proposes_new_files(qgis_new_project, tmp_path):
    from qgis.core import QgsProject

    folder = tmp_path / "example"
    map_id = write_example(folder).id()
    (folder / "sample.gpkg").touch()
    design, form = (steps.filled_in(name, {}) for name in ("designsample", "referenceform"))
    QgsProject.instance().clear()
    assert (design["MAP"], Path(design["OUTPUT"])) == (map_id, folder / "sample_2.gpkg")
    assert (form["MAP"], len(form["IMAGERY"])) == (map_id, 4)
    assert unused_path("form.gpkg", folder) == folder / "form.gpkg"


def test_each_help_button_has_a_page(qgis_app):
    manual = Manual(None)
    for algorithm in ALGORITHMS:
        manual.open_page(QUrl(algorithm().helpUrl()).path())
        assert len(manual.browser.toPlainText()) > 500, algorithm.ID
    manual.open_page("design.md#reach-a-margin")
    assert manual.browser.textCursor().block().text() == "Reach a margin"
    manual.close()


def test_groups_sort_in_the_order_of_work(qgis_app):
    groups = sorted({(each().group(), each().groupId()) for each in ALGORITHMS})
    assert [name for _, name in groups[:3]] == ["design", "reference", "accuracy"]
