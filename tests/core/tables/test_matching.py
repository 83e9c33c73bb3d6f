import pytest

from mapassay.core.legend import Legend
from mapassay.core.tables.matching import Matcher
from support.problems import refused

NAMES = {"1": "Oak", "2": "Pine", "3": "Other", "4": "other", "5": "1"}
MATCHER = Matcher(NAMES, Legend(NAMES, groups={"1": "Forest", "2": "Forest"}))


@pytest.mark.parametrize(("label", "key"), [("1", "1"), ("PINE", "2"), ("forest", "Forest"), ("Sea", None)])
def test_a_label_is_a_code_first_then_a_group_or_a_name(label, key):
    assert MATCHER.match(label) == key


def test_a_name_of_two_classes_is_refused():
    with refused("ambiguous_name", label="Other", codes=["3", "4"]):
        MATCHER.match("Other")


@pytest.mark.parametrize(
    ("name", "classes"),
    [(" oak", ["Forest"]), ("FOREST", ["Forest"]), ("Other", ["3", "4"]), ("1", ["5"]), ("2", [])],
)
def test_names_alone_give_merged_classes_and_ignore_codes(name, classes):
    assert MATCHER.classes_named(name) == classes
