"""Errors and warnings by their codes and values. Their wording is free to change."""

from contextlib import contextmanager

import pytest
from qgis.core import QgsProcessingException

from mapassay.core.errors import MapAssayError
from mapassay.core.messages import Language, Message, Problem
from mapassay.core.privacy import without_addresses

_BY_TEXT = {}


def remember_problems(monkeypatch):
    """QGIS passes on only text, so note which problem each text was made from."""
    render = Language.text

    def text(language, message):
        rendered = render(language, message)
        if isinstance(message, Problem):
            _BY_TEXT[rendered] = _BY_TEXT[without_addresses(rendered)] = message
        return rendered

    monkeypatch.setattr(Language, "text", text)


def problem_of(shown):
    """The problem behind an error, or behind the text of an error or a warning."""
    if isinstance(shown, MapAssayError):
        return shown.message
    return shown if isinstance(shown, Problem) else _BY_TEXT[str(shown).strip()]


def values_of(message):
    """With the values of a problem inside it, such as a cell's. Other messages inside become text."""

    def plain(value):
        if isinstance(value, (list, tuple)):
            return list(map(plain, value))
        return str(value) if isinstance(value, Message) else value

    inner = [values_of(value) for value in message.values.values() if isinstance(value, Problem)]
    return {name: plain(value) for values in (message.values, *inner) for name, value in values.items()}


def codes(warnings):
    return [problem_of(warning).code for warning in warnings]


def warned(warnings, code):
    """The values of the one warning that has this code."""
    assert codes(warnings).count(code) == 1, list(map(str, warnings))
    return values_of(problem_of(warnings[codes(warnings).index(code)]))


@contextmanager
def refused(code, /, **values):
    """Expects this error, from `core` or through QGIS, with at least these values."""
    with pytest.raises((MapAssayError, QgsProcessingException)) as caught:
        yield caught
    problem = problem_of(caught.value)
    assert problem.code == code, str(problem)
    found = values_of(problem)
    assert {name: found[name] for name in values} == values
