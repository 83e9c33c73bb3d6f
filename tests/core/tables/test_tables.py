import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.errors import InputError
from mapassay.core.legend import class_key
from mapassay.core.tables.files import as_table, read_table, text_cells
from mapassay.core.tables.legend_table import LEGEND_COLUMNS, read_legend
from mapassay.core.tables.strata_table import STRATA_COLUMNS, read_strata
from mapassay.core.tables.table import Categories, defused
from support.problems import refused


def strata_of(text, *arguments):
    return read_strata(as_table(text_cells(text, "strata.csv"), STRATA_COLUMNS), *arguments)


@pytest.mark.parametrize(
    "text",
    [
        "stratum,area_ha\n1,1234.5\n2,20\n",
        "stratum;area_ha\r\n1;1234,5\r\n2;20\r\n",
        "stratum;area_ha\n1;1.234,5\n2;20\n",
        "stratum\tarea_ha\n1\t1\u00a0234,5\n2\t20",
        'stratum,area_ha\n1,"1,234.5"\n2,20\n',
        "Strata, 2020\n\nstratum,area_ha\n1,1234.5\n,\n2,20\nTotal,1254.5\n",
        "stratum,area_ha\n1,1234.5\n2,20\nTotal (ha),1254.5\n\nSource: national map\n",
        "```csv\nstratum,area_ha\n1,1234.5\n2,20\n```\n",
        "stratum,area_ha\n1,１２３４．５\n2,２０\n",
        "sep=;\nStratum ; Area (ha) ;\n01 ; 1234,5;\n2,0;20;\n",
        "Итоги;;\nSTRATUM;name;AREA_HA\n1;Лес;1234,5\n2;水;20\nИтого;;1254,5\n",
    ],
)
def test_a_table_as_people_save_it_gives_the_clean_result(text):
    strata = strata_of(text)
    assert (strata.keys, strata.area_ha.tolist()) == (("1", "2"), [1234.5, 20])


@pytest.mark.parametrize("text", ['"1,234"', "1.234", "1 234", "1234.0", "1.234e3"])
def test_pixels_are_whole_so_a_separator_is_no_decimal_mark(text):
    assert strata_of(f"stratum,pixels\n1,{text}\n").pixels.tolist() == [1234]


@pytest.mark.parametrize(
    ("text", "code", "values"),
    [
        (
            'stratum,area_ha\n1,5\n2,"1,234"\n',
            "ambiguous_number",
            {"row": 3, "column": "area_ha", "text": "1,234", "point": 1234, "comma": 1.234},
        ),
        ("stratum;area_ha\n1;1.234\n", "ambiguous_number", {"row": 2}),
        ("stratum;area_ha\n1;1.5\n2;2,5\n", "mixed_decimal_marks", {"text": "2,5"}),
        (
            "stratum,area_ha\nForest,5\nforest ,6\n",
            "repeated_key",
            {"column": "stratum", "key": "forest", "row": 2},
        ),
        ("stratum,area_ha\n1,5\n2,1,234\n", "ragged_row", {"row": 3, "found": 3, "width": 2}),
        ("stratum,area_ha\n1,5\n2,\n", "size_needed", {"row": 3}),
        ("stratum,area_ha\n1,5 ha\n", "not_a_number", {"text": "5 ha"}),
        ("stratum,area_ha,area_ha\n1,5,6\n", "repeated_column", {"name": "area_ha"}),
        (
            "zone,area_ha\n1,5\n",
            "missing_column",
            {"name": "stratum", "found": ["zone", "area_ha"]},
        ),
        ("\n\n", "empty_table", {}),
    ],
)
def test_doubt_gets_a_message_that_names_the_place(text, code, values):
    with refused(code, **values):
        strata_of(text)


def test_other_columns_and_units():
    assert strata_of("id,size\na,2\n", "id", "size", "km2").area_ha.tolist() == [200]
    assert strata_of("id,size\na,2\n", "id", "size", "pixels").area_ha is None


def test_text_is_utf8_unless_an_encoding_is_named(tmp_path):
    path = tmp_path / "legend.csv"
    path.write_bytes("code,name\n1,Forêt\n".encode("utf-8-sig"))
    assert read_legend(read_table(path)).name("1") == "Forêt"
    path.write_bytes("code,name\n1,Forêt\n".encode("cp1252"))
    assert read_legend(read_table(path, encoding="cp1252")).name("1") == "Forêt"
    with refused("wrong_encoding", name="legend.csv"):
        read_table(path)


@pytest.mark.parametrize("name", ["=1+1", "+ trees", "-forest", "@home", "'t Veld", "-5"])
def test_text_that_was_kept_from_being_a_formula_reads_back_as_it_was(name):
    assert defused(name)[0] == "'" or name == "-5"
    assert read_legend(as_table(text_cells(f"code,name\n1,{defused(name)}\n", "l.csv"))).name("1") == name


def test_a_legend_needs_a_class():
    with refused("empty_legend"):
        read_legend(as_table(text_cells("code,name\n", "legend.csv")))


def test_legend_colours_and_groups():
    text = 'code,name,color,group\n1,Oak,#1B7837,Forest\n2,Pine,"27,120,55",forest\n3,Sea,#00f,\n'
    legend = read_legend(as_table(text_cells(text, "legend.csv")))
    assert legend.colors == {"1": "#1b7837", "2": "#1b7837", "3": "#0000ff"}
    assert legend.merged().declared == ("3", "Forest")


@pytest.mark.parametrize("value", [2, 2.0, "2", "02", " 2.0 ", "2,0", "+2", "２"])
def test_a_code_has_one_spelling(value):
    assert class_key(value) == "2"


@given(
    st.sampled_from(["", "stratum,area_ha\n", "code;name;color\n"]),
    st.text('0123456789,;.\t\n\r" -e%#\x00aЖ') | st.text(),
)
def test_any_text_gives_a_result_or_one_of_our_errors(header, text):
    with contextlib.suppress(InputError):
        assert strata_of(header + text).sizes.sum() > 0
    with contextlib.suppress(InputError):
        assert (
            "" not in read_legend(as_table(text_cells(header + text, "legend.csv"), LEGEND_COLUMNS)).declared
        )


@pytest.mark.parametrize(
    ("header", "hectares"),
    [
        ("Area (ha)", 500),
        ("AREAHA", 500),
        ("Hectáreas", 500),
        ("ha_2000", 500),
        ("Area_km2", 50_000),
        ("AreaSqKm", 50_000),
        ("area (m²)", 0.05),
        ("pixel_area_m2", 0.05),
        ("area_acres", 202.3428211),
        ("pixel_count", None),
        ("Count", None),
    ],
)
def test_a_size_column_that_names_its_unit_needs_nothing(header, hectares):
    for size_field in ("", header):
        strata = strata_of(f"stratum,{header}\n1,500\n", "", size_field)
        assert strata.total_ha == pytest.approx(hectares)
    with refused("other_size_unit", given="pixels" if hectares else "ha"):
        strata_of(f"stratum,{header}\n1,500\n", "", header, "pixels" if hectares else "ha")


@pytest.mark.parametrize(
    "header",
    ["area", "sum", "Size", "map_area", "share", "county", "pixelArea", "area_kha", "Area (1000 ha)"],
)
def test_any_other_size_column_needs_its_unit(header):
    text = f"stratum,{header}\n1,50000\n"
    with refused("size_unit_needed", column=header):
        strata_of(text, "", header)
    assert strata_of(text, "", header, "ha").total_ha == 50_000
    assert strata_of(text, "", header, "pixels", 10).total_ha == pytest.approx(500)


def test_a_count_beside_other_columns_is_not_taken_for_the_size():
    with refused("size_unit_needed", column="area"):
        strata_of("stratum,area,sample_count\n1,5000,50\n")


def test_a_pixel_size_is_refused_beside_areas():
    with refused("pixel_size_with_areas"):
        strata_of("stratum,area_ha\n1,5\n", "", "", "", 30)


@given(st.lists(st.lists(st.sampled_from(["", "1", "01", "a", "A"])), min_size=1))
def test_joined_columns_are_their_rows_in_turn(columns):
    joined = Categories.joined(list(map(Categories.of, columns)))
    assert joined.tolist() == [class_key(cell) for column in columns for cell in column]
    assert len(set(joined.keys)) == len(joined.keys)
