"""Imitations of the ways in which Windows differs, for tests that run on Linux."""

import os
import sys
import tempfile
import types
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

_MAKERS = ("arange", "array", "asarray", "full", "zeros", "ones", "empty", "indices", "repeat", "tile")
_TOTALS = ("cumsum", "sum", "prod")


def _is_wide(value):
    if isinstance(value, (list, tuple)):
        return any(map(_is_wide, value))
    if isinstance(value, int):
        return abs(value) >= 2**31
    return value is np.int64 or value is np.intp or getattr(value, "dtype", None) == np.int64


def _narrowed(function):
    def call(*arguments, **options):
        result = function(*arguments, **options)
        is_default = result.dtype == np.int64 and not _is_wide([*arguments, *options.values()])
        return result.astype(np.int32) if is_default else result

    return call


def use_32_bit_integers(monkeypatch):
    """As NumPy 1 does there, in the modules imported so far. Methods such as `.sum()` are out of reach."""
    narrow = types.ModuleType("numpy")
    vars(narrow).update(vars(np), **{name: _narrowed(getattr(np, name)) for name in _MAKERS + _TOTALS})
    for name, module in list(sys.modules.items()):
        if name.startswith("mapassay.") and vars(module).get("np") is np:
            monkeypatch.setattr(module, "np", narrow)


def hold_open_files(monkeypatch):
    """A file that this process has open can be neither renamed, replaced nor removed."""
    if not Path("/proc/self/fd").is_dir():
        pytest.skip("needs Linux's list of open files")

    def guarded(function):
        def call(*paths, **options):
            for path in paths:
                with suppress(FileNotFoundError):
                    if _is_open(os.stat(path, dir_fd=options.get("dir_fd"))):
                        raise PermissionError(13, "The file is being used by another process", str(path))
            return function(*paths, **options)

        return call

    for name in ("rename", "replace", "unlink", "remove"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))


def _is_open(file):
    for link in Path("/proc/self/fd").iterdir():
        with suppress(OSError):
            if os.path.samestat(link.stat(), file):
                return True
    return False


def deny_new_folders(monkeypatch, folder):
    """The folder looks writable but is not, which `tempfile` takes for a name that is in use."""
    make, attempts = os.mkdir, []

    def mkdir(path, *arguments, **options):
        if Path(path).parent != folder:
            return make(path, *arguments, **options)
        attempts.append(path)
        assert len(attempts) < 100, "this would go on for 2 ** 31 attempts"
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(os, "mkdir", mkdir)
    monkeypatch.setattr(tempfile, "_os", types.SimpleNamespace(**{**vars(os), "name": "nt"}))
