"""The Python package, where only NumPy and SciPy are installed beside it."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import scipy

from mapassay.core import __version__
from support.documents import python_blocks

WITHOUT_GDAL = """
from importlib.util import find_spec
from mapassay.core import MapAssayError, class_areas
assert not any(map(find_spec, ["osgeo", "qgis", "PyQt5"]))
try:
    class_areas("map.tif")
except MapAssayError as error:
    print(error.code)
"""


def pip(command, *arguments):
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", command, *options, *arguments], check=True)


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_install_reproduces_olofsson_2014(clone, tmp_path, route):
    source, site = f"git+{clone.as_uri()}", tmp_path / "site"
    if route == "wheel":
        pip("wheel", "--wheel-dir", tmp_path, clone)
        source = tmp_path / f"mapassay-{__version__}-py3-none-any.whl"
    pip("install", "--no-compile", "--target", site, source)
    for library in (Path(module.__file__).parent for module in (np, scipy)):
        for folder in filter(Path.exists, (library, library.with_suffix(".libs"))):
            (site / folder.name).symlink_to(folder)

    # -I and -S leave only the standard library on the path.
    script = f"import sys; sys.path.append({str(site)!r})\n{python_blocks('python.md')[0]}{WITHOUT_GDAL}"
    printed = subprocess.check_output([sys.executable, "-I", "-S", "-c", script], cwd=tmp_path, text=True)
    assert printed == "21,158 +- 6,158 ha\ngdal_missing\n"
    assert "21,158" in (tmp_path / "report.html").read_text(encoding="utf-8")
