import gc
import importlib.util
import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).resolve().parents[1]


def import_checkout_as(name):
    """Make the plugin importable under its own name, whatever its folder is called."""
    spec = importlib.util.spec_from_file_location(
        name, ROOT / "__init__.py", submodule_search_locations=[str(ROOT)]
    )
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)


import_checkout_as("mapassay")
pytest.register_assert_rewrite("support")

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session", autouse=True)
def layers_end_before_qgis(qgis_app, request):
    """A layer that outlives QGIS, in a cycle or in the last test's arguments, crashes Python when freed."""
    yield
    for test in request.session.items:
        if test.funcargs:
            test.funcargs.clear()
    gc.collect()


@pytest.fixture(scope="session", autouse=True)
def problems_by_text():
    from support.problems import remember_problems

    with pytest.MonkeyPatch.context() as monkeypatch:
        remember_problems(monkeypatch)
        yield


@pytest.fixture(scope="session")
def known_answers():
    """The folder of published and independently computed results."""
    return ROOT / "tests" / "known_answers"


@pytest.fixture
def released(tmp_path):
    """Files that a release wrote. They are copies, since QGIS writes into and beside what it opens."""
    return shutil.copytree(ROOT / "tests" / "released", tmp_path / "released")


@pytest.fixture(scope="session")
def real():
    """The folder of real maps, which are kept outside the repository. See docs/real-data.md."""
    if not (folder := os.environ.get("MAPASSAY_REAL_DATA")):
        pytest.skip("MAPASSAY_REAL_DATA is not set")
    return Path(folder).resolve(strict=True)
