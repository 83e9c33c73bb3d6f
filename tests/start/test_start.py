from qgis.PyQt.QtCore import QUrl

from mapassay.algorithms.provider import ALGORITHMS
from mapassay.start.manual import Manual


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
