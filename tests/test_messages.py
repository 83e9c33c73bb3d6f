"""Marked text can be extracted for translation, and renders without a missing or unused value."""

import ast
import re
import string

from support.source import plugin_modules


def is_tr_call(node):
    return isinstance(node, ast.Call) and ast.unparse(node.func) in {"tr", "messages.tr"}


def template_of(call):
    if len(call.args) == 1 and isinstance(call.args[0], ast.Constant) and isinstance(call.args[0].value, str):
        return call.args[0].value
    return None


def placeholders(template):
    names = set()
    for _, field, spec, _ in string.Formatter().parse(template):
        if field is not None:
            names |= {re.split(r"[.\[]", field)[0], *placeholders(spec)}
    return names


CALLS = [
    (f"{module.path}:{node.lineno}", node)
    for module in plugin_modules()
    for node in ast.walk(module.tree)
    if is_tr_call(node)
]


def test_templates_are_plain_literals():
    assert CALLS
    assert [place for place, call in CALLS if template_of(call) is None] == []


def test_placeholders_match_the_values_given():
    mismatched = [
        place
        for place, call in CALLS
        if placeholders(template_of(call) or "") != {keyword.arg for keyword in call.keywords}
    ]
    assert mismatched == []
