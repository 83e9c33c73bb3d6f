"""Marked text can be extracted for translation, and renders without a missing or unused value."""

import ast
import pickle
import re
import string

import pytest

from mapassay.core.design.one_step.wording import ONE_STEP_WORDING
from mapassay.core.design.plan.pilot_wording import PILOT_WORDING
from mapassay.core.errors import InputError
from mapassay.i18n.catalogue import marked_calls
from support.source import plugin_modules


def placeholders(template):
    names = set()
    for _, field, spec, _ in string.Formatter().parse(template):
        if field is not None:
            names |= {re.split(r"[.\[]", field)[0], *placeholders(spec)}
    return names


CALLS = [
    (f"{module.path}:{call.lineno}", call)
    for module in plugin_modules()
    for call in marked_calls(module.tree)
]


def test_templates_are_plain_literals():
    assert CALLS
    assert [place for place, call in CALLS if not isinstance(call.args[-1], ast.Constant)] == []


def test_placeholders_match_the_values_given():
    mismatched = [
        place
        for place, call in CALLS
        if placeholders(call.args[-1].value) != {keyword.arg for keyword in call.keywords}
        and "pilot_wording" not in place
        and "one_step/wording" not in place
    ]
    assert mismatched == []


@pytest.mark.parametrize(
    ("wording", "folders"),
    [(PILOT_WORDING, ("core/sample", "core/checks")), (ONE_STEP_WORDING, "core/design")],
)
def test_a_rewording_needs_only_the_values_of_the_message_that_it_replaces(wording, folders):
    originals = [call for place, call in CALLS if place.startswith(folders) and call.func.id != "tr"]
    for code, message in wording.items():
        given = [placeholders(call.args[1].value) for call in originals if call.args[0].value == code]
        assert given, code
        assert placeholders(message.template) <= set.intersection(*given), code


def test_codes_are_in_snake_case():
    codes = [ast.unparse(call.args[0]) for _, call in CALLS if call.func.id != "tr"]
    assert len(codes) > 300
    assert [code for code in codes if not re.fullmatch(r"'[a-z]+(_[a-z]+)*'|problem\.code", code)] == []


def test_an_error_keeps_its_code_and_values_between_processes():
    error = pickle.loads(pickle.dumps(InputError("no_units", "'{table}' has no units.", table="a")))  # noqa: S301
    assert (type(error), error.code, error.values) == (InputError, "no_units", {"table": "a"})
    assert str(error) == "'a' has no units."
