import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.reference.form.answering import Answering, differs_from_map, is_unsure, still_open
from mapassay.core.sample.questions import CHOICE, TEXT, YEAR, Question

DATED = [Question(f"ref_{year}", "") for year in (2015, 2018, 2021, 2024)]
CHANGE = [Question("ref_from", ""), Question("ref_to", "")]
EVENT = [Question("reference", ""), Question("year", "", YEAR, {"2019": "2019"})]
DRIVER = Question("driver", "", CHOICE)


def after(questions, keys, **cells):
    """A space announces a change, Y dates it to 2019, and any other key is an answer."""
    visit = Answering.start(questions, cells)
    for key in keys:
        assert visit.asked is not None
        visit = {" ": visit.announce_change(), "Y": visit.changed_in(2019)}.get(key) or visit.answer(key)
    return visit


def answers(visit):
    return [visit.cells.get(question.field, "") for question in visit.questions]


@pytest.mark.parametrize(
    ("keys", "classes"),
    [("1", "1111"), (" 12", "1222"), (" 112", "1122"), ("Y12", "1122"), ("  123", "1233"), (" 1111", "1111")],
)
def test_a_class_carries_forward_as_far_as_a_change(keys, classes):
    visit = after(DATED, keys)
    assert (answers(visit), visit.asked) == (list(classes), None)


def test_a_changed_unit_is_not_done_halfway():
    assert still_open(DATED, after(DATED, "Y1").cells) == DATED[2:]


@pytest.mark.parametrize(("keys", "reference"), [("1", "1>1"), (" 12", "1>2"), (" 1", ""), ("  2", "2>2")])
def test_from_and_to_make_the_reference(keys, reference):
    assert after(CHANGE, keys).cells["reference"] == reference


@pytest.mark.parametrize(
    ("keys", "expected"), [("1", ["1", "", ""]), ("Y2a", ["2", "2019", "a"]), (" 2Ya", ["2", "2019", "a"])]
)
def test_only_a_changed_unit_is_asked_its_year_and_driver(keys, expected):
    visit = after([*EVENT, DRIVER], keys)
    assert (answers(visit), visit.asked) == (expected, None)


def test_a_year_must_be_one_that_the_form_offers():
    assert [after(EVENT, "").takes_year(year) for year in (2019, 2020, None)] == [True, False, False]


def test_settling_a_conflict_keeps_the_agreed_dates():
    visit = after(DATED, "23", to_settle="ref_2015,ref_2021", ref_2018="1", ref_2024="4")
    assert (answers(visit), visit.asked) == (list("2134"), None)


def test_a_note_on_a_labelled_unit_stays_on_it():
    visit = after(EVENT, "", reference="1").ask(Question("notes", "", TEXT)).answer("Haze")
    assert (visit.cells["notes"], visit.asked) == ("Haze", EVENT[0])


def test_which_units_deserve_a_second_look():
    units = [
        {"confidence": "low"},
        {"second_ref": "2"},
        {"ref_to": "cannot interpret"},
        {"confidence": "high"},
    ]
    assert list(map(is_unsure, units)) == [True, True, True, False]
    labels = ["2", "1", "", "cannot interpret"]
    units = [{"stratum": "2", "map_class": "1", "reference": label} for label in labels]
    assert list(map(differs_from_map, units)) == [True, False, False, False]


@given(
    st.sampled_from([DATED, CHANGE, EVENT]), st.lists(st.sampled_from([" ", "Y", "1", "2", ""]), max_size=12)
)
def test_no_visit_ends_with_a_class_missing(questions, keys):
    visit = Answering.start([*questions, DRIVER], {})
    for key in keys:
        visit = {" ": visit.announce_change(), "Y": visit.changed_in(2019)}.get(key) or visit.answer(key)
        assert visit.asked is not None or not still_open(visit.questions, visit.cells)
