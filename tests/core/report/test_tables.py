from mapassay.core.messages import ENGLISH
from mapassay.core.report.blocks import Section
from mapassay.core.report.page import page
from mapassay.core.report.run import Run
from mapassay.core.report.tables import ColumnGroup, largest_table, table


def cells(read, content):
    root = read(page("Title", "Subject", [Section("one", "One", content)], Run(), ENGLISH)).root
    return [["".join(cell.itertext()) for cell in row] for row in root.iter("tr")]


def test_a_column_with_no_heading_is_left_out(read):
    headings = ["", ColumnGroup("Both", ["A", "B"]), None, "D"]
    shown = cells(read, table(headings, [list("rabcd")], list("t1234")))
    assert shown == [["", "Both", "D"], ["A", "B"], list("rabd"), list("t124")]


def test_the_largest_rows_keep_their_order(read):
    sizes = {"a": 2, "b": 1, "c": 3}
    shown = cells(read, largest_table("Title", ["Key"], sizes, list, total=["all"], limit=2))
    assert shown == [["Key"], ["a"], ["c"], ["all"]]
