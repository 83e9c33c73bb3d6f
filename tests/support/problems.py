"""Errors and warnings by their codes and values. Their wording is free to change."""

import re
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
            _BY_TEXT[rendered.strip()] = _BY_TEXT[without_addresses(rendered).strip()] = message
        return rendered

    monkeypatch.setattr(Language, "text", text)


def problem_of(shown):
    """The problem behind an error, or behind the text of an error or a warning."""
    if isinstance(shown, MapAssayError):
        return shown.message
    if isinstance(shown, Problem):
        return shown
    text = str(shown).strip()
    if text not in _BY_TEXT:
        pytest.fail(f"no problem of ours has this text: {text}")
    return _BY_TEXT[text]


def problems_in(text):
    """The problems that a longer text, such as a log, quotes."""
    return [problem for shown, problem in _BY_TEXT.items() if shown in text]


class _Phrase(str):
    """A message inside a problem, such as one item of a list. `having` looks at its values."""

    values: dict


def _plain(value):
    if isinstance(value, (list, tuple)):
        return list(map(_plain, value))
    if not isinstance(value, Message):
        return value
    phrase = _Phrase(value)
    phrase.values = values_of(value)
    return phrase


def values_of(message):
    """With the values of a problem inside it, such as a cell's. Other messages inside become text."""
    inner = [values_of(value) for value in message.values.values() if isinstance(value, Problem)]
    return {name: _plain(value) for values in (message.values, *inner) for name, value in values.items()}


class _Matcher:
    __hash__ = None

    def __init__(self, accepts, description):
        self.accepts, self.description = accepts, description

    def __eq__(self, found):
        return self.accepts(found)

    def __repr__(self):
        return self.description


def having(**values):
    """Equals the values of a problem, or a message inside one, if it has at least these."""

    def accepts(found):
        own = found.values if isinstance(found, _Phrase) else found
        return isinstance(own, dict) and all(name in own and own[name] == values[name] for name in values)

    return _Matcher(accepts, f"having({values})")


def mentioning(pattern):
    """Equals a value in whose text the pattern is found, such as a cause that GDAL or SQLite gave."""
    return _Matcher(lambda found: bool(re.search(pattern, str(found))), f"mentioning({pattern!r})")


def codes(warnings):
    return [problem_of(warning).code for warning in warnings]


def warned(warnings, code):
    """The values of the one warning that has this code."""
    assert codes(warnings).count(code) == 1, list(map(str, warnings))
    return values_of(problem_of(warnings[codes(warnings).index(code)]))


@contextmanager
def refused(code, /, **values):
    """Expects this error, from `core` or through QGIS, with at least these values.

    A set of codes allows any of them, for a fault that jobs or versions of GDAL meet at different steps.
    """
    with pytest.raises((MapAssayError, QgsProcessingException)) as caught:
        yield caught
    problem = problem_of(caught.value)
    assert problem.code in ({code} if isinstance(code, str) else code), str(problem)
    found = values_of(problem)
    assert {name: found[name] for name in values} == values


@contextmanager
def failing(check, /, evidence=None, **values):
    """Expects this check to refuse the run, perhaps with evidence of this code and these values."""
    with refused("check_failed", check=check, **values) as caught:
        yield caught
    assert evidence in (None, problem_of(caught.value).values["evidence"].code)
