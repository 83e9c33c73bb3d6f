from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.reference.form.labelling_queue import LabellingQueue, keys_for


def test_codes_of_one_digit_are_their_own_keys():
    assert keys_for(["0", "4", "cannot interpret"]) == {"0": "0", "4": "4", "cannot interpret": "X"}
    assert keys_for(["4", "10", "Water"]) == {"4": "1", "10": "2", "Water": "3"}


def test_no_key_serves_two_classes():
    keys = keys_for([*map(str, range(100, 160)), "cannot interpret"])
    assert len(set(keys.values())) == len(keys) == 36


@given(st.sets(st.integers(0, 7)), st.lists(st.sampled_from(["answered", "skip", "back"]), max_size=40))
def test_no_sequence_of_moves_loses_a_unit(labelled, moves):
    queue = LabellingQueue(range(8), labelled, max(labelled, default=None))
    for move in moves:
        if move == "answered" and queue.current is not None:
            labelled.add(queue.current)
        getattr(queue, move)()
        assert queue.done == len(labelled)
    for _ in range(10):
        if queue.current is None:
            queue.skip()
        else:
            labelled.add(queue.current)
            queue.answered()
    assert labelled == set(range(8))
    assert (queue.current, queue.done, queue.skipped) == (None, 8, 0)
