from xml.etree import ElementTree

from mapassay.core.messages import ENGLISH
from mapassay.core.report.markup import render
from mapassay.core.report.tables import ColumnGroup, largest_table, table


def cells(content):
    root = ElementTree.fromstring(render(content, ENGLISH))
    return [["".join(cell.itertext()) for cell in row] for row in root.iter("tr")]


def test_a_column_with_no_heading_is_left_out():
    headings = ["", ColumnGroup("Both", ["A", "B"]), None, "D"]
    shown = cells(table(headings, [list("rabcd")], list("t1234")))
    assert shown == [["", "Both", "D"], ["A", "B"], list("rabd"), list("t124")]


def test_the_largest_rows_keep_their_order():
    sizes = {"a": 2, "b": 1, "c": 3}
    shown = cells(largest_table("Title", ["Key"], sizes, list, total=["all"], limit=2))
    assert shown == [["Key"], ["a"], ["c"], ["all"]]
