"""The examples in docstrings run, and print what they say."""

import doctest
import importlib

import pytest

from support.source import ROOT, plugin_modules

NAMES = [module.name for module in plugin_modules() if b">>> " in (ROOT / module.path).read_bytes()]


@pytest.mark.parametrize("name", NAMES)
def test_examples(name):
    failed, attempted = doctest.testmod(importlib.import_module(f"mapassay.{name}"))
    assert attempted
    assert not failed
