from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from mapassay.core.reference.merge.job import merge_labels
from mapassay.core.reference.merge.request import LabelFile, MergeRequest
from mapassay.core.sample.questions import CHOICE, CLASS, Question
from mapassay.core.tables.table import Table

UNITS = 4
QUESTIONS = [
    Question(field, field, kind, {key: key for key in "123"})
    for field, kind in (("ref_2015", CLASS), ("ref_2020", CLASS), ("driver", CHOICE))
]
ANSWERS = st.lists(st.sampled_from(["", "1", "2", "3"]), min_size=UNITS, max_size=UNITS)
FILES = st.fixed_dictionaries({question.field: ANSWERS for question in QUESTIONS})


def plain_merge(answers, ruling):
    """The label, and whether it is in conflict."""
    votes = [*Counter(filter(None, answers)).most_common(), (None, 0), (None, -1)]
    tied = votes[0][1] == votes[1][1]
    return ruling or (None if tied else votes[0][0]), tied and not ruling


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(FILES, min_size=1, max_size=4), FILES)
def test_each_question_is_merged_as_a_plain_count_would(files, rulings):
    *labels, ruled = (
        LabelFile(Table(f"t{number}", {"unit_id": range(UNITS), **columns}), questions=QUESTIONS)
        for number, columns in enumerate([*files, rulings])
    )
    merge = merge_labels(MergeRequest(labels, adjudicated=[ruled]))
    columns, conflicts, compared, differing = merge.columns(), set(), set(), set()
    for field in rulings:
        for unit in range(UNITS):
            answers = [file[field][unit] for file in files if file[field][unit]]
            label, tied = plain_merge(answers, rulings[field][unit])
            assert columns[field][1][unit] == label
            conflicts |= {unit} if tied else set()
            compared |= {unit} if len(answers) > 1 else set()
            differing |= {unit} if len(set(answers)) > 1 else set()
    total = merge.summary.total
    assert merge.conflict_columns()["unit_id"][1] == sorted(conflicts)
    assert (total.compared, total.agreed) == (len(compared), len(compared - differing))
    assert total.labelled == sum(
        unit not in conflicts and all(columns[field][1][unit] for field in ("ref_2015", "ref_2020"))
        for unit in range(UNITS)
    )
