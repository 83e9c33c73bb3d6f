import numpy as np
import pytest

from mapassay.core.messages import tr
from mapassay.core.tables.class_codes import no_answer_codes, unlike_codes


def evidence(check, classes, rows, known=()):
    found = check(np.array(rows), classes.split(), known, tr("Correct it."))
    return found and found.code


@pytest.mark.parametrize(
    ("classes", "rows", "code"),
    [
        ("0 1 255", [[90, 4, 0], [0, 0, 0], [5, 1, 0]], "codes_differ"),
        ("a b Forest Forrest", [[9, 1, 1, 0], [1, 9, 1, 0], [0] * 4, [1, 1, 1, 0]], "codes_differ"),
        ("a b wood trees", [[9, 1, 1, 0], [1, 9, 1, 0], [0] * 4, [1, 1, 9, 0]], "codes_differ"),
        ("0 1", [[5, 45], [40, 10]], "codes_swapped"),
        ("a b wood town", [[9, 1, 1, 0], [1, 9, 1, 0], [0] * 4, [1, 1, 1, 0]], None),
        ("1 2 3", [[40, 5, 20], [5, 40, 1], [0, 0, 0]], None),
        ("0 1", [[15, 5], [75, 5]], None),
    ],
)
def test_unlike_codes(classes, rows, code):
    assert evidence(unlike_codes, classes, rows) == code


def test_a_usual_code_for_no_answer_is_a_class_only_if_stated():
    rows = [[40, 5, 20], [5, 40, 1], [0, 0, 0]]
    assert evidence(no_answer_codes, "1 2 99", rows) == "no_answer_codes"
    assert evidence(no_answer_codes, "1 2 99", rows, known=["99"]) is None
    assert evidence(no_answer_codes, "1 2 3", rows) is None


def test_honest_matrices_with_rare_classes_pass():
    random, alarms = np.random.default_rng(0), 0
    for _ in range(3000):
        size, right = random.integers(2, 12), random.uniform(0.5, 0.98)
        shares = random.dirichlet(np.full(size, 0.5))
        cells = shares[:, None] * (right * np.eye(size) + (1 - right) * random.dirichlet(np.ones(size), size))
        counts = random.multinomial(random.choice([30, 100, 1000]), cells.ravel()).reshape(size, size)
        alarms += bool(evidence(unlike_codes, " ".join(map(str, range(size))), counts))
    assert alarms <= 3
