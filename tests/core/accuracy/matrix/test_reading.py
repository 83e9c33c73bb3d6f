import contextlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mapassay.core.accuracy.matrix.job import MatrixRequest, assess_matrix
from mapassay.core.accuracy.matrix.reading import read_matrix
from mapassay.core.errors import MapAssayError
from mapassay.core.tables.files import text_cells
from support.problems import refused, warned

COUNTS = [[1250, 3, 0], [7, 40, 2], [0, 5, 30]]
PAIRS = "map,reference,n\na,a,1250\na,b,3\nb,a,7\nb,b,40\nb,c,2\nc,a,\nc,b,5\nc,c,30\n"
PLAIN = ",a,b,c\na,1250,3,0\nb,7,40,2\nc,0,5,30\n"
TOTALS = ",a,b,c,{0}\na,1250,3,0,1253\nb,7,40,2,49\nc,0,5,30,35\n{0},1257,48,32,1337\n"
CODED = PLAIN.replace("a", "1").replace("b", "2").replace("c", "3")
BARE = "1250,3,0\n7,40,2\n0,5,30\n"


def read(text, rows="map"):
    return read_matrix(text_cells(text, "m.csv", spaces=True), rows)


def in_order(matrix):
    assert sorted(matrix.mapped) == sorted(matrix.reference)
    return matrix.values[np.ix_(np.argsort(matrix.mapped), np.argsort(matrix.reference))].tolist()


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        CODED,
        "class" + CODED,
        "map" + CODED,
        "map\\reference" + PLAIN,
        "Reference → Map ↓" + PLAIN,
        PLAIN[1:],
        CODED[1:],
        '"a" "b" "c"\n"a" 1250 3 0\n"b" 7 40 2\n"c" 0 5 30\n',
        "     a  b  c\na 1250  3  0\nb    7 40  2\nc    0  5 30\n",
        *(TOTALS.format(name) for name in ("Total", "Suma", "Totaux", "Soma", "Итого", "合计", "All", "")),
        ",a,b,c\na,1250,3,0,1253\nb,7,40,2,49\nc,0,5,30,35\n",
        PLAIN + ",1257,48,32\n",
        CODED + ",1257,48,32\n",
        CODED + "Total,1257,48,32\n",
        "Table 3. Errors of the map, 2020\n\n" + PLAIN + "\nSource: field survey, 2021\n",
        "Error matrix, 2020\n" + CODED + "Checked in May\n",
        "Rows: map; columns: reference\n" + PLAIN + "Overall accuracy,98.7%\nKappa,0.9\n",
        ",,,,,\n,,a,,b,c\n,a,1250,,3,0\n\n,b,7,,40,2\n,c,0,,5,30\n",
        ",a,b,c\na,1250,3,\nb,7,40,2\nc,–,5,30\n",
        ", C ,A,b\nb,2,7,40\na,0,1250,3\nc,30,0,5\n",
        ",,Reference data,,\n,,a,b,c\nMap,a,1250,3,0\n,b,7,40,2\n,c,0,5,30\n",
        ",,Reference,,,Total\n,,1,2,3,\n,1,1250,3,0,1253\nMap,2,7,40,2,49\n,3,0,5,30,35\nTotal,,1257,48,32,\n",
        "reference,a,b,c\nmap,,,\n" + PLAIN[7:],
        (
            ";a;b;c;Total;User's accuracy (%)\na;1.250;3;0;1.253;99,8\nb;7;40;2;49;81,6\nc;0;5;30;35;85,7\n"
            "Total;1.257;48;32;1.337;\nProducer's accuracy;99,4;83,3;93,8;;98,7\n"
        ),
        (
            "OID,ClassValue,a,b,c,Total,U_Accuracy,Kappa\n0,a,1250,3,0,1253,0.99,0\n1,b,7,40,2,49,0.8,0\n"
            "2,c,0,5,30,35,0.9,0\n3,Total,1257,48,32,1337,0,0\n4,P_Accuracy,0.9,0.8,0.9,0,0.98,0\n"
            "5,Kappa,0,0,0,0,0,0.9\n"
        ),
        ",a,b,c,UA,Area (ha),Wi\na,1250,3,0,1,900,0.9\nb,7,40,2,.8,50,.05\nc,0,5,30,.9,50,.05\nPA,1,.8,.9\n",
        "map,reference,n\na,a,1250\na,b,3\n\nb,a,7\nb,b,40\nb,c,2\n\nc,b,5\nc,c,30\n",
        PAIRS.replace("b,b", "\nmap,reference,n\nb,b"),
        PAIRS + "Total,,1337\n",
        PAIRS + "a,Sum,1253\nSum,a,1257\n",
        PLAIN.replace("\n", "\n\n"),
        PLAIN.replace("\nc", "\nSubtotal,1257,43,2\nc"),
        "name,code,a,b,c,Hectares\na,1,1250,3,0,900\nb,2,7,40,2,50\nc,3,0,5,30,50\n",
        ",a,b,c\na,1250,3,-\nb,7,40,2\n\nc,-,5,30\n",
        PLAIN.replace("1250", '"1,250"'),
        PLAIN.replace("1250", "1.250E+03"),
        ",a,b,c,Remarks\na,1250,3,0,checked\nb,7,40,2,\nc,0,5,30,\n",
        ",1,2,3,OA\n1,1250,3,0,99\n2,7,40,2,82\n3,0,5,30,86\nOA,99,83,94,99\n",
        PLAIN.replace(",", "\t").replace("1250", "1\u00a0250"),
        PLAIN.replace(",", ";").replace("1250", "1250,0"),
    ],
)
def test_a_matrix_as_people_type_it_gives_the_clean_result(text):
    matrix = read(text)
    assert (in_order(matrix), matrix.is_counts, matrix.warnings) == (COUNTS, True, ())


@pytest.mark.parametrize(
    ("text", "code", "values"),
    [
        (BARE, "classes_numbered", {"first": 1, "last": 3}),
        ("My matrix\n" + BARE, "classes_numbered", {"first": 1, "last": 3}),
        (BARE + "1257,48,32\n", "classes_numbered", {"last": 3}),
        ("1250,3,0,1253\n7,40,2,49\n0,5,30,35\n1257,48,32,1337\n", "classes_numbered", {"last": 3}),
        (
            "1250,3,0,1253\n7,40,2,94\n0,5,30,35\n1257,48,32,1337\n",
            "totals_differ",
            {"totals": ["row '2' (94, but the cells give 49)"]},
        ),
        (
            TOTALS.format("Total").replace("49", "94"),
            "totals_differ",
            {"totals": ["row 'b' (94, but the cells give 49)"]},
        ),
        (
            TOTALS.format("").replace("48", "84"),
            "totals_differ",
            {"totals": ["column 'b' (84, but the cells give 48)"]},
        ),
        (
            TOTALS.format("Total").replace("1337", "1373"),
            "totals_differ",
            {"totals": ["the whole matrix (1373, but the cells give 1,337)"]},
        ),
        (TOTALS.format("Total") + "Visited,12,3,4,19\n", "outside_matrix", {"label": "Visited"}),
        (PLAIN + "\n" + PLAIN.replace("40", "4"), "outside_matrix", {"row": 6}),
        (PAIRS + "\nclass,UA,PA\na,0.9,0.8\n", "outside_matrix", {"row": 11}),
        (PAIRS + "\nSample size,1337\n", "outside_matrix", {"row": 11}),
        (PLAIN + "\nSensitivity,0.99,,\n", "outside_matrix", {"label": "Sensitivity"}),
        (PLAIN + "\nMapped areas\na,900\nb,50\nc,50\n", "outside_matrix", {"row": 6}),
        (CODED + "\nLast year\nclass" + CODED, "outside_matrix", {"row": 6}),
    ],
)
def test_what_was_assumed_or_misprinted_is_named(text, code, values):
    matrix = read(text)
    assert in_order(matrix) == COUNTS
    assert values.items() <= warned(matrix.warnings, code).items()


@pytest.mark.parametrize(
    ("text", "code", "values"),
    [
        (
            "reference/map" + PLAIN,
            "rows_contradicted",
            {"table": "m.csv", "row": 1, "text": "reference/map", "stated": "reference"},
        ),
        ("map,a,b,c\nreference,,,\n" + PLAIN[7:], "rows_contradicted", {"row": 2}),
        ("Эталон" + PLAIN, "rows_contradicted", {"stated": "reference"}),
        (",Predicted,,\n" + PLAIN, "rows_contradicted", {"row": 1, "text": "Predicted"}),
        (",,a,b\n参考数据,a,1,2\n,b,3,4\n", "rows_contradicted", {"row": 2, "text": "参考数据"}),
        (PLAIN + "Rows are the reference\n", "rows_contradicted", {"row": 5}),
        (PLAIN.replace("40", "-40"), "cell_out_of_range", {"row": 3, "column": "b", "text": "-40"}),
        (PLAIN.replace("40", "4O"), "not_a_number", {"row": 3, "column": "b", "text": "4O"}),
        (PLAIN.replace("1250", "#REF!"), "not_a_number", {"row": 2, "column": "a"}),
        (PLAIN.replace("40", "40%"), "mixed_per_cent", {}),
        (PLAIN.replace("\nc", "\nB"), "class_twice", {"row": 4, "label": "B"}),
        (PLAIN.replace(",c", ",A"), "class_twice", {"row": 1, "label": "A"}),
        (PLAIN + PLAIN, "class_twice", {}),
        (",a,b\na,9,1\nb,2,8\nc,1,1\n\n,c\na,0\nb,1\nc,7\n", "matrix_in_parts", {"row": 7}),
        (PLAIN + "\nshadow,4,,\n", "matrix_in_parts", {"row": 6}),
        (PLAIN + "\nYear,2020,,\n", "matrix_in_parts", {"row": 6}),
        (PLAIN + "\nOthers\ncloud,3,4,1\n", "matrix_in_parts", {"row": 7}),
        ("map,reference,n\na,a,9\nb,b,3\n\nChange\nc,a,2\nc,c,8\n", "matrix_in_parts", {"row": 6}),
        ("map,reference,n\na,a,9\nb,b,3\n\na,a,2\nb,b,8\n", "list_of_pairs", {}),
        ("map,reference,n\na,a,9\nb,b,3\n\n# May\nb,a,\nc,c,2\n", "matrix_in_parts", {"row": 6}),
        ("map,reference,n\na,a,9\nb,b,3\nN,,12\n", "list_of_pairs", {}),
        (
            "#Reference labels (rows):1,2,3\n#Produced labels (columns):1,2,3\n5,1,2\n1,7,0\n",
            "rows_missing",
            {},
        ),
        (PLAIN.replace("1250", "1,250"), "number_without_class", {"row": 2, "column": 5}),
        (PLAIN.replace("7,40", "40"), "short_row", {"row": 3}),
        (PLAIN.replace("\nb", "\n"), "number_without_class", {"row": 3}),
        (";a;b\na;1,250;2,125\nb;0;4,375\n", "ambiguous_number", {}),
        (PLAIN.replace("1250", "1.250"), "ambiguous_number", {}),
        (PLAIN.replace(",", ";").replace("1250", "1,250"), "ambiguous_number", {}),
        ("a,b,c\n" + BARE, "no_common_class", {}),
        (",1,2,3\n" + PLAIN[7:], "no_common_class", {}),
        (",a,b,c\n1,2,3,0\n2,7,40,2\n3,0,5,30\n", "no_common_class", {}),
        ("0" + CODED, "codes_or_counts", {}),
        (",1,2\n4,,\n1,2,\n", "codes_or_counts", {}),
        ("5,1,0\n2,9,4\n", "unlabelled_not_square", {"rows": 2, "columns": 3}),
        (",a,b\na,0.9,0.1\nb,0.25,0.75\n", "normalised_matrix", {}),
        (",a,b\na,0,\nb,-,0\n", "empty_matrix", {}),
        ("map,reference,units\na,a,9\na,a,1\nb,b,8\n", "list_of_pairs", {}),
        ("id,map,reference\n7,1,1\n8,1,2\n9,2,2\n", "list_of_pairs", {}),
        ("hello\n", "no_matrix", {}),
        ("1," * 6000, "too_many_classes", {}),
    ],
)
def test_doubt_gets_a_message_that_names_the_place(text, code, values):
    with refused(code, **values):
        read(text)


def test_unnamed_totals_under_a_class_that_sounds_like_an_accuracy():
    assert read("Map,Forest,PA,\nForest,9,1,10\nPA,3,8,11\n,12,9,21\n").values.tolist() == [[9, 1], [3, 8]]


def test_what_is_not_read_as_a_class_is_listed():
    assert read(TOTALS.format("Total") + "Kappa,0.9\n").unused == ("Total", "Kappa")
    assert len(read(BARE + "1257,48,32\n").unused) == 1


def test_a_class_may_be_on_one_axis_only():
    matrix = read(",a,b,cloud\na,9,1,2\nb,3,8,0\nshadow,1,0,0\n", "reference")
    assert (matrix.mapped, matrix.reference) == (("a", "b", "cloud"), ("a", "b", "shadow"))
    assert matrix.values.tolist() == [[9, 3, 1], [1, 8, 0], [2, 0, 0]]


@pytest.mark.parametrize(
    "classes",
    [
        ("PA", "UA"),
        ("Error", "Forest"),
        ("TRUE", "FALSE"),
        ("Precision farming", "Cover > 30%"),
        ("Urban area", "Total loss"),
    ],
)
def test_classes_may_sound_like_titles_or_accuracies(classes):
    matrix = read(",{0},{1}\n{0},9,1\n{1},3,8\n".format(*classes))
    assert (matrix.mapped, matrix.values.tolist()) == (classes, [[9, 1], [3, 8]])


@pytest.mark.parametrize(
    "text",
    [
        ",a,b\na,0.5,0.125\nb,0.25,0.125\n",
        ";a;b;Total\na;50 %;12,5 %;62,5 %\nb;25 %;12,5 %;37,5 %\n",
        ",a,b,Total\na,4.504,1.126,5.631\nb,2.252,1.126,3.378\n",
    ],
)
def test_shares_per_cent_and_areas_are_not_counts(text):
    matrix = read(text)
    assert (matrix.is_counts, matrix.warnings) == (False, ())
    assert (matrix.values / matrix.values.sum()).ravel() == pytest.approx([0.5, 0.125, 0.25, 0.125])


@settings(max_examples=300)
@given(st.data(), st.integers(2, 5), st.booleans(), st.booleans(), st.sampled_from(["", "class"]))
def test_small_counts_are_never_mistaken_for_codes(data, size, totals, blanks, corner):
    counts = np.reshape(
        data.draw(st.lists(st.integers(0, 5), min_size=size**2, max_size=size**2)), (size, -1)
    )
    counts += 50 * np.eye(size, dtype=int)
    down, across = (data.draw(st.permutations(range(size))) for _ in range(2))
    lines = [[corner, *across, *["Total"] * totals]]
    for row in down:
        cells = ["" if blanks and not count else count for count in counts[row, across]]
        lines.append([row, *cells, *[counts[row].sum()] * totals])
    assert in_order(read("\n".join(",".join(map(str, line)) for line in lines))) == counts.tolist()


WORDS = [
    "",
    "",
    "a",
    "b",
    "1",
    "2",
    "0",
    "3",
    "0.5",
    "1,234",
    "-",
    "-1",
    "5%",
    "Total",
    "UA",
    "map",
    "1e-320",
]
GRIDS = st.lists(st.lists(st.sampled_from(WORDS), max_size=5).map(";".join), max_size=5).map("\n".join)


@settings(max_examples=500)
@given(st.sampled_from(["", ";a;b\n", ";1;2\n1;", PLAIN]), GRIDS | st.text('012,;.\t\n" -%ab') | st.text())
def test_any_text_gives_a_result_or_one_of_our_errors(start, text):
    with contextlib.suppress(MapAssayError):
        estimation = assess_matrix(MatrixRequest(text_cells(start + text, "m.csv", spaces=True), "map"))
        assert estimation.assessment.matrix.sum() == pytest.approx(1)
